/* Looking: a cursor on the map, and a card for whatever is under it, a move's tag included. It also steps
 * through the gifts, to show the cells of each alone. */
#include "sim/query/query.h"
#include "ui/hud/chart.h"
#include "ui/hud/moves.h"
#include "ui/hud/pointing.h"
#include "ui/screens/screens.h"

typedef struct Look {
    Cell cursor;
} Look;

static bool is_of_interest(const World *world, Cell cell) {
    const Tile *tile = grid_tile(&world->grid, cell);
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    if (ground_terrain(world, cell)->on_bump.count) return true;
    if (obstacle && (obstacle->dialogue || defs_prop(world->defs, obstacle->kind)->on_bump.count)) return true;
    return creature_first_exposed(world, cell) || tile_holds(tile, ROLE_CHEST) || tile_holds(tile, ROLE_PORTAL) ||
           tile_holds(tile, ROLE_ITEM) || tile_holds(tile, ROLE_KNIGHT) || situation_has_hazard(world, cell) ||
           chart_holds_objective(world, cell);
}

/* Orders cells by how near to the knight they are, with no ties. */
static int64_t nearness(const World *world, Cell cell) {
    return (int64_t)cell_distance(cell, world_knight(world)->physics.cell) << 32 | grid_index(&world->grid, cell);
}

/* A step that is free has nothing on the map to go to, but a landing always has its frame. */
static bool shows_on_map(const MoveTag *tag) {
    return tag->forecast && (tag->command.type == COMMAND_CAST || forecast_has_cost(tag->forecast));
}

typedef struct Tour {
    const World *world;
    Cell from, found;
    int32_t way;
    uint64_t least_gap;
} Tour;

/* The gap wraps round, so what is behind comes after all that is ahead. */
static void consider(Tour *tour, Cell cell) {
    uint64_t gap = (uint64_t)(tour->way * (nearness(tour->world, cell) - nearness(tour->world, tour->from)));
    if (!gap || gap >= tour->least_gap) return;
    tour->least_gap = gap;
    tour->found = cell;
}

/* The next thing in sight, burrow or tag that is farther off (`way` 1) or nearer (-1), going round at the ends. */
static Cell next_of_interest(const World *world, const MoveTags *tags, Cell from, int32_t way) {
    Tour tour = {world, from, from, way, UINT64_MAX};
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        if (is_of_interest(world, world->in_view[i])) consider(&tour, world->in_view[i]);
    for (int32_t i = 0; i < arrcount(world->coming); i++) consider(&tour, world->coming[i].cell);
    for (int32_t i = 0; i < tags->count; i++)
        if (shows_on_map(&tags->of[i])) consider(&tour, tags->of[i].cell);
    return tour.found;
}

/* The next of his gifts that has a footprint; after the last, 0. */
static Ref next_gift(const World *world, Ref after) {
    bool is_past = !after;
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        Ref gift = world->knight.gifts[i].gift;
        if (is_past && defs_gift(world->defs, gift)->ability) return gift;
        is_past |= gift == after;
    }
    return 0;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    if (next_gift(game_world(&ui->game), 0))
        prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, "prompt.next-gift"));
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
    Hud *hud = &ui->game.hud;
    if (event->kind == INPUT_PRESSED)
        hud->shown_gift = event->action == INPUT_ALTERNATE ? next_gift(world, hud->shown_gift) : 0;
    if (hud->shown_gift) cell = world_knight(world)->physics.cell;
    int32_t way = event_step(event, INPUT_PREVIOUS_PAGE, INPUT_NEXT_PAGE);
    if (way) {
        MoveTags tags = moves_all(&ui->game.hud.situation);
        cell = next_of_interest(world, &tags, cell, way);
    }
    if (grid_contains(&world->grid, cell)) look->cursor = cell;
    if (event->kind == INPUT_PRESSED) view_focus(ui->game.view, look->cursor);
    if (event_toggles(event, INPUT_LOOK)) screen_close(ui, screen);
    if (event_is_press(event, INPUT_CONFIRM) || event_is_click(event)) ui->roots->walk_to(ui, look->cursor);
    return false;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    if (ui->game.hud.shown_gift) return;
    overlays->all_footprints = true;
    overlays->tags = moves_all(&ui->game.hud.situation);
    pointing_overlay(overlays, ((const Look *)screen->state)->cursor);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Hud *hud = &ui->game.hud;
    if (hud->shown_gift) return;
    MoveTags tags = moves_all(&hud->situation);
    pointing_draw_cards(&ui->kit, list, hud, &tags, ((const Look *)screen->state)->cursor, true);
}

static void close_look(Ui *ui, Screen *screen) {
    (void)screen;
    ui->game.hud.shown_gift = 0;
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
    /* It starts on a thing or a step, and not on one of the landings that are nearly always there. */
    MoveTags steps = moves_steps(&ui->game.hud.situation);
    look->cursor = next_of_interest(world, &steps, world_knight(world)->physics.cell, 1);
    view_focus(ui->game.view, look->cursor);
}
