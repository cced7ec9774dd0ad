/* The leap: all four landings at once, each with its cost. A direction or a click takes one. */
#include "sim/query/query.h"
#include "ui/game/game.h"
#include "ui/hud/moves.h"
#include "ui/screens/screens.h"

static MoveTags landings(const Ui *ui) {
    MoveTags tags = {0};
    moves_add_leaps(&tags, &ui->game.hud.situation);
    return tags;
}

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
    screen_close(ui, screen);
    game_play(ui, command);
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    (void)screen;
    overlays->no_hints = overlays->shows_landings = true;
    overlays->tags = landings(ui);
    const MoveTag *pointed = pointed_landing(ui, &overlays->tags);
    overlays->has_cursor = pointed && pointed->forecast;
    if (!overlays->has_cursor) return;
    overlays->cursor = pointed->cell;
    overlays->pointed = pointed->forecast;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    (void)screen;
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
