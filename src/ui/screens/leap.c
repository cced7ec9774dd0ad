/* The leap, or another of the hero's abilities: all four ways at once, each with its cost. A direction or a click takes
 * one. */
#include "sim/query/query.h"
#include "ui/game/last_chance.h"
#include "ui/hud/move_card.h"
#include "ui/hud/moves.h"
#include "ui/hud/pointing.h"
#include "ui/screens/screens.h"

typedef struct Leap {
    int32_t index; /* among his abilities */
} Leap;

static Ref ability_of(const Ui *ui, const Screen *screen) {
    return moves_ability(game_world(&ui->game), ((const Leap *)screen->state)->index);
}

/* The next of his abilities that is ready, or 0. */
static int32_t next_ready(const Ui *ui, const Screen *screen) {
    const World *world = game_world(&ui->game);
    for (int32_t i = ((const Leap *)screen->state)->index + 1; moves_ability(world, i); i++)
        if (!cooldown_left(world, world_knight(world), moves_ability(world, i))) return i;
    return 0;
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
    const World *world = game_world(&ui->game);
    if (next_ready(ui, screen))
        prompt_add(&ui->kit, INPUT_LEAP,
                   ui_translated(&ui->kit,
                                 defs_ability(world->defs, moves_ability(world, next_ready(ui, screen)))->head.name));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.cancel"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Direction direction = event_is_click(event) ? pointed_direction(ui) : direction_of_action(event->action);
    bool moves_on = event_toggles(event, INPUT_LEAP) || event_toggles(event, INPUT_SECOND_ABILITY);
    if (moves_on && next_ready(ui, screen)) {
        ((Leap *)screen->state)->index = next_ready(ui, screen);
        kit_sound(&ui->kit, "ui-move");
        return true;
    }
    if (moves_on) screen_close(ui, screen);
    if (!direction) return false;
    const World *world = game_world(&ui->game);
    Command command = {.type = COMMAND_CAST, .direction = direction, .ability = ability_of(ui, screen)};
    if (!is_allowed(world, command)) {
        kit_sound(&ui->kit, "ui-error");
        return true;
    }
    last_chance_play(ui, command);
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    overlays->no_hints = overlays->shows_arcs = true;
    overlays->tags = moves_casts(&ui->game.hud.situation, ability_of(ui, screen));
    const MoveTag *pointed = pointed_landing(ui, &overlays->tags);
    if (pointed && pointed->forecast) pointing_overlay(overlays, pointed->cell);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Hud *hud = &ui->game.hud;
    const DefHead *ability = &defs_ability(hud->world->defs, ability_of(ui, screen))->head;
    MoveTags tags = moves_casts(&hud->situation, ability->ref);
    const MoveTag *pointed = pointed_landing(ui, &tags);
    Box side = hud->side;
    if (pointed) move_card_draw(&ui->kit, list, hud->world, pointed->command, pointed->forecast, &side);
    Box foot = {ui->kit.area.x + GAP, ui->kit.prompts.box.y, ui->kit.prompts.box.x - ui->kit.area.x - 3 * GAP,
                ui->kit.prompts.box.height};
    label_draw(list, foot, outlined(flush_right(style_text(SIZE_TEXT, PAINT_GOLD))),
               UI_FILL(&ui->kit, "leap.which-way", {"name", .english = ability->name}));
}

static const ScreenType LEAP = {.name = "leap",
                                .kind = SCREEN_ON_MAP,
                                .state_size = sizeof(Leap),
                                .build = build,
                                .handle = handle,
                                .overlay = overlay,
                                .draw = draw};

void leap_open(Ui *ui, int32_t index) {
    ((Leap *)screen_open(ui, &LEAP)->state)->index = index;
}
