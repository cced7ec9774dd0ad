/* Looking: a cursor on the map, and a card for whatever is under it. */
#include "sim/query/query.h"
#include "ui/hud/card.h"
#include "ui/screens/screens.h"

typedef struct Look {
    Cell cursor;
} Look;

static bool is_of_interest(const World *world, Cell cell) {
    const Tile *tile = grid_tile(&world->grid, cell);
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    return creature_first_exposed(world, cell) || (obstacle && obstacle->dialogue) || tile_holds(tile, ROLE_CHEST) ||
           tile_holds(tile, ROLE_PORTAL) || tile_holds(tile, ROLE_ITEM) || tile_holds(tile, ROLE_KNIGHT) ||
           situation_has_hazard(world, cell);
}

/* Orders cells by how near to the knight they are, with no ties. */
static int64_t nearness(const World *world, Cell cell) {
    return (int64_t)cell_distance(cell, world_knight(world)->physics.cell) << 32 | grid_index(&world->grid, cell);
}

/* The next thing in sight that is farther off (`way` 1) or nearer (-1), going round at the ends. */
static Cell next_of_interest(const World *world, Cell from, int32_t way) {
    Cell found = from;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < arrcount(world->in_view); i++) {
        uint64_t gap = (uint64_t)(way * (nearness(world, world->in_view[i]) - nearness(world, from)));
        if (!gap || gap >= least || !is_of_interest(world, world->in_view[i])) continue;
        least = gap;
        found = world->in_view[i];
    }
    return found;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_NEXT_PAGE, ui_text(&ui->kit, "prompt.next-thing"));
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.walk"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Look *look = screen->state;
    const World *world = game_world(&ui->game);
    Cell cell = look->cursor;
    if (event->kind == INPUT_POINTER_MOVED || event_is_click(event)) cell = ui_cell_at(ui, event->at);
    if (event->kind == INPUT_PRESSED) cell = cell_step(cell, direction_of_action(event->action));
    if (event_is_press(event, INPUT_NEXT_PAGE) || event_is_press(event, INPUT_ALTERNATE))
        cell = next_of_interest(world, cell, 1);
    if (event_is_press(event, INPUT_PREVIOUS_PAGE)) cell = next_of_interest(world, cell, -1);
    if (grid_contains(&world->grid, cell)) look->cursor = cell;
    if (event->kind == INPUT_PRESSED) view_focus(ui->game.view, look->cursor);
    if (event_toggles(event, INPUT_LOOK)) screen_close(ui, screen);
    if (event_is_press(event, INPUT_CONFIRM) || event_is_click(event)) ui->roots->walk_to(ui, look->cursor);
    return false;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    (void)ui;
    overlays->has_cursor = overlays->all_footprints = true;
    overlays->cursor = ((const Look *)screen->state)->cursor;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Hud *hud = &ui->game.hud;
    card_draw_cell(&ui->kit, list, hud->world, &hud->situation, ((const Look *)screen->state)->cursor, hud->side, true);
}

static void close_look(Ui *ui, Screen *screen) {
    (void)screen;
    view_follow_knight(ui->game.view);
}

static const ScreenType LOOK = {.name = "look",
                                .kind = SCREEN_ON_MAP,
                                .state_size = sizeof(Look),
                                .build = build,
                                .handle = handle,
                                .overlay = overlay,
                                .draw = draw,
                                .close = close_look};

void look_open(Ui *ui) {
    const World *world = game_world(&ui->game);
    Look *look = screen_open(ui, &LOOK)->state;
    look->cursor = next_of_interest(world, world_knight(world)->physics.cell, 1);
    view_focus(ui->game.view, look->cursor);
}
