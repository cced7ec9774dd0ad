/* The leap: all four landings at once, each with its cost. A direction or a click takes one. */
#include "sim/query/query.h"
#include "ui/game/last_chance.h"
#include "ui/hud/move_card.h"
#include "ui/hud/moves.h"
#include "ui/hud/pointing.h"
#include "ui/screens/screens.h"

static bool is_allowed(const World *world, Command command) {
    Move move = move_from_command(world, command);
    return !rulebook_ask(world, &move);
}

static Direction pointed_direction(const Ui *ui) {
    return cell_direction(world_knight(game_world(&ui->game))->physics.cell, ui_cell_at(ui, ui->kit.pointer));
}

static const MoveTag *pointed_landing(const Ui *ui, const MoveTags *tags) {
    for (const MoveTag *tag = tags->of; tag < tags->of + tags->count && ui->kit.pointing; tag++)
        if (tag->command.direction == pointed_direction(ui)) return tag;
    return NULL;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.cancel"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Direction direction = event_is_click(event) ? pointed_direction(ui) : direction_of_action(event->action);
    if (event_toggles(event, INPUT_LEAP)) screen_close(ui, screen);
    if (!direction) return false;
    const World *world = game_world(&ui->game);
    Command command = {.type = COMMAND_CAST, .direction = direction, .ability = moves_leap_ability(world)};
    if (!is_allowed(world, command)) {
        kit_sound(&ui->kit, "ui-error");
        return true;
    }
    last_chance_play(ui, command);
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    (void)screen;
    overlays->no_hints = overlays->shows_arcs = true;
    overlays->tags = moves_leaps(&ui->game.hud.situation);
    const MoveTag *pointed = pointed_landing(ui, &overlays->tags);
    if (pointed && pointed->forecast) pointing_overlay(overlays, pointed->cell);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    (void)screen;
    const Hud *hud = &ui->game.hud;
    MoveTags tags = moves_leaps(&hud->situation);
    const MoveTag *pointed = pointed_landing(ui, &tags);
    Box side = hud->side;
    if (pointed) move_card_draw(&ui->kit, list, hud->world, pointed->command, pointed->forecast, &side);
    Box foot = {ui->kit.area.x + GAP, ui->kit.prompts.box.y, ui->kit.prompts.box.x - ui->kit.area.x - 3 * GAP,
                ui->kit.prompts.box.height};
    label_draw(list, foot, outlined(flush_right(style_text(SIZE_TEXT, PAINT_GOLD))),
               ui_text(&ui->kit, "leap.which-way"));
}

static const ScreenType LEAP = {
    .name = "leap", .kind = SCREEN_ON_MAP, .build = build, .handle = handle, .overlay = overlay, .draw = draw};

void leap_open(Ui *ui) {
    screen_open(ui, &LEAP);
}
