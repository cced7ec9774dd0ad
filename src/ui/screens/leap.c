/* The leap: all four landings at once, each with the damage to expect there. A direction or a click takes one. */
#include "sim/query/query.h"
#include "ui/game/game.h"
#include "ui/screens/screens.h"

enum { ARC_DOTS = 7 };

typedef struct Leap {
    Ref ability;
} Leap;

static Command leap_towards(const Screen *screen, Direction direction) {
    return (Command){.type = COMMAND_CAST, .ability = ((const Leap *)screen->state)->ability, .direction = direction};
}

static bool is_allowed(const World *world, Command command) {
    Move move = move_from_command(world, command);
    return !rulebook_ask(world, &move);
}

static Direction pointed_direction(const Ui *ui) {
    return cell_direction(world_knight(game_world(&ui->game))->physics.cell, ui_cell_at(ui, ui->kit.pointer));
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.cancel"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Direction direction = event_is_click(event) ? pointed_direction(ui) : direction_of_action(event->action);
    if (event_toggles(event, INPUT_LEAP)) screen_close(ui, screen);
    if (!direction) return false;
    Command command = leap_towards(screen, direction);
    if (!is_allowed(game_world(&ui->game), command)) {
        kit_sound(&ui->kit, "ui-error");
        return true;
    }
    screen_close(ui, screen);
    game_play(ui, command);
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    (void)ui;
    (void)screen;
    overlays->no_hints = true;
}

static void draw_landing(Ui *ui, DrawList *list, Cell from, Cell to, bool pointed) {
    const Hud *hud = &ui->game.hud;
    int32_t damage = forecast_damage(hud->world, hud->situation.threats, to);
    Rgba colour = damage > 0 ? PAINT_DANGER : PAINT_HEALING;
    Box box = ui_cell_box(ui, to);
    Vec2 start = box_centre(ui_cell_box(ui, from)), end = box_centre(box);
    for (int32_t dot = 1; dot < ARC_DOTS; dot++) {
        float along = (float)dot / ARC_DOTS, rise = box.height * 0.45f * ease_arch(along);
        Vec2 at = vec_add(vec_mix(start, end, along), from.y == to.y ? (Vec2){0, -rise} : (Vec2){rise / 2, 0});
        draw_box(list, &(BoxDraw){.box = box_around(at, 9, 9),
                                  .radius = 9,
                                  .fill = PAINT_CREAM,
                                  .border = PAINT_INK,
                                  .border_width = 1.5f});
    }
    draw_box(list, &(BoxDraw){.box = box_inset(box, 2),
                              .radius = box.width / 6,
                              .fill = rgba_faded(colour, pointed ? 0.5f : 0.22f),
                              .border = colour,
                              .border_width = 3});
    draw_sprite(list, role_sprite(game_world(&ui->game), ROLE_KNIGHT, 0),
                &(SpriteDraw){.box = box_inset(box, 5), .fade = 0.45f, .flip = to.x < from.x});
    if (damage > 0)
        draw_text_in(list, box_around(end, 80, box.height), outlined(centred(style_text(SIZE_LARGE, PAINT_WARNING))),
                     UI_FILL(&ui->kit, "leap.damage", {"damage", .number = damage}));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const World *world = game_world(&ui->game);
    EACH_DIRECTION (direction) {
        Command command = leap_towards(screen, direction);
        if (is_allowed(world, command))
            draw_landing(ui, list, world_knight(world)->physics.cell, forecast_destination(world, command),
                         ui->kit.pointing && pointed_direction(ui) == direction);
    }
    Box foot = {ui->kit.area.x + GAP, ui->kit.prompts.box.y, ui->kit.prompts.box.x - ui->kit.area.x - 3 * GAP,
                ui->kit.prompts.box.height};
    label_draw(list, foot, outlined(flush_right(style_text(SIZE_TEXT, PAINT_GOLD))),
               ui_text(&ui->kit, "leap.which-way"));
}

static const ScreenType LEAP = {.name = "leap",
                                .kind = SCREEN_ON_MAP,
                                .state_size = sizeof(Leap),
                                .build = build,
                                .handle = handle,
                                .overlay = overlay,
                                .draw = draw};

void leap_open(Ui *ui, Ref ability) {
    ((Leap *)screen_open(ui, &LEAP)->state)->ability = ability;
}
