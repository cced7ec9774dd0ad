#include "ui/pack/aim.h"

#include "ui/game/last_chance.h"
#include "ui/pack/choices.h"
#include "ui/pack/lob.h"
#include "ui/pack/sheet.h"
#include "ui/pack/shots.h"

static const float CARD_WIDTH = 430, KNIGHT_LANE = 72, LINE_HEIGHT = 26;

typedef struct Aiming {
    Command command;
    AimManner manner;
} Aiming;

/* The world stands still while he aims, so the item is always there. */
static PackSlot aimed_slot(const World *world, Command command) {
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(world, slots), i = 0;
    while (i < count && slots[i].item->handle.generation != command.item_id) i++;
    ENSURE(i < count);
    return slots[i];
}

static const Entity *other_item(const World *world, Command command, int32_t step) {
    const Entity *item = aimed_slot(world, command).item;
    const Entity *other = quick_neighbour(world, command.type, item, step);
    return other == item ? NULL : other;
}

static void build(Ui *ui, Screen *screen) {
    Aiming *aiming = screen->state;
    const World *world = game_world(&ui->game);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text_in(&ui->kit, "pack.verb", command_name((int32_t)aiming->command.type)));
    if (other_item(world, aiming->command, 1))
        prompt_add(&ui->kit, INPUT_NEXT_PAGE, ui_text(&ui->kit, "aim.next-item"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.cancel"));
}

static void shoot(Ui *ui, Command command) {
    quick_remember(&ui->game.quick, game_world(&ui->game), command);
    last_chance_play(ui, command);
}

/* In a horde so large that the best distance is not known yet, it starts on a middling one. */
static Command aimed_towards(Ui *ui, Command command, Direction direction) {
    command = shots_usual(game_world(&ui->game), command, direction);
    if (!command.distance) return command;
    situation_allow_work(&ui->game.hud.situation);
    const Forecast *best = shots_best_towards(&ui->game.hud.situation, command, direction);
    return best ? best->command : command;
}

static void turn_to(Ui *ui, Aiming *aiming, Direction direction) {
    if (!direction || direction == aiming->command.direction) return;
    aiming->command = aimed_towards(ui, aiming->command, direction);
    kit_sound(&ui->kit, "ui-move");
}

static void set_distance(Ui *ui, Aiming *aiming, int32_t distance) {
    const World *world = game_world(&ui->game);
    distance = int_clamp(distance, 1, lob_reach(world, pack_find(world, aiming->command), aiming->command.direction));
    if (distance != aiming->command.distance) kit_sound(&ui->kit, "ui-move");
    aiming->command.distance = distance;
}

/* A press along its line moves where it lands. Any other turns it, and so does one back past the knight. */
static void steer_lob(Ui *ui, Aiming *aiming, Direction direction, bool repeat) {
    Command lob = aiming->command;
    bool comes_nearer = direction == direction_turn(lob.direction, 2) && (lob.distance > 1 || repeat);
    if (direction == lob.direction || comes_nearer)
        set_distance(ui, aiming, lob.distance + (comes_nearer ? -1 : 1));
    else
        turn_to(ui, aiming, direction);
}

static void change_item(Ui *ui, Aiming *aiming, int32_t step) {
    const World *world = game_world(&ui->game);
    const Entity *other = other_item(world, aiming->command, step);
    if (!other) return;
    aiming->command.item_id = other->handle.generation;
    aiming->command = aimed_towards(ui, aiming->command, aiming->command.direction);
    kit_sound(&ui->kit, "ui-move");
}

static bool handle_pointer(Ui *ui, Aiming *aiming, const InputEvent *event) {
    if (event->kind != INPUT_POINTER_MOVED && !event_is_click(event)) return false;
    if (box_contains(ui->kit.prompts.box, event->at)) return true;
    Cell knight = world_knight(game_world(&ui->game))->physics.cell, cell = ui_cell_at(ui, event->at);
    Direction direction = cell_direction(knight, cell);
    if (!direction) return true;
    turn_to(ui, aiming, direction);
    if (aiming->command.distance)
        set_distance(ui, aiming, int_max(int_abs(cell.x - knight.x), int_abs(cell.y - knight.y)));
    if (event_is_click(event)) shoot(ui, aiming->command);
    return true;
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Aiming *aiming = screen->state;
    if (event->kind != INPUT_PRESSED) return handle_pointer(ui, aiming, event);
    Direction direction = direction_of_action(event->action);
    int32_t step = event_step(event, INPUT_PREVIOUS_PAGE, INPUT_NEXT_PAGE);
    bool same_button = (aiming->command.type == COMMAND_THROW && event->play_action == INPUT_THROW) ||
                       (aiming->command.type == COMMAND_ZAP && event->play_action == INPUT_ZAP);
    if (direction && aiming->command.distance) {
        steer_lob(ui, aiming, direction, event->repeat);
    } else if (direction) {
        bool fires = !event->repeat && (aiming->manner == AIM_AT_ONCE || direction == aiming->command.direction);
        turn_to(ui, aiming, direction);
        if (fires) shoot(ui, aiming->command);
    } else if (step) {
        change_item(ui, aiming, step);
    } else if (event->action == INPUT_CONFIRM || (same_button && event->action != INPUT_CANCEL)) {
        shoot(ui, aiming->command);
    } else {
        return false;
    }
    return true;
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    const Aiming *aiming = screen->state;
    *overlays = (ViewOverlays){.aim = forecast_of(ui->game.hud.situation.forecaster, aiming->command),
                               .no_hints = true,
                               .panels = overlays->panels,
                               .see_all = overlays->see_all,
                               .debug = overlays->debug};
}

/* Above the prompts, unless the knight is so far to the right that it would hide a shot to the south. */
static Box card_box(const Ui *ui, Box knight, float height) {
    Box room = ui->kit.body;
    Box row = box_cut_bottom(&room, height);
    float width = float_min(CARD_WIDTH, (row.width - KNIGHT_LANE) / 2);
    return box_centre(knight).x > row.x + row.width - width ? box_cut_left(&row, width) : box_cut_right(&row, width);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Aiming *aiming = screen->state;
    const World *world = game_world(&ui->game);
    PackSlot slot = aimed_slot(world, aiming->command);
    ShotWords words = shots_describe(&ui->kit, &ui->game.hud.situation, aiming->command);
    float height = (*words.cost ? 3 : 2) * LINE_HEIGHT + 2 * GAP;
    Box card = card_box(ui, ui_cell_box(ui, world_knight(world)->physics.cell), height);
    panel_draw(list, card);
    card = box_inset(card, GAP);
    const char *name = sheet_aiming_title(&ui->kit, world, aiming->command.type, slot);
    icon_draw(list, box_cut_left(&card, 2 * LINE_HEIGHT), item_face(world, slot.item->kind).sprite);
    box_cut_left(&card, GAP);
    if (aiming->command.distance || aiming->manner == AIM_AT_ONCE)
        name = UI_FILL(&ui->kit, aiming->command.distance ? "aim.how-far" : "aim.which-way", {"what", .text = name});
    label_draw(list, box_cut_top(&card, LINE_HEIGHT), style_text(SIZE_TEXT, PAINT_GOLD), name);
    label_draw(list, box_cut_top(&card, LINE_HEIGHT), style_text(SIZE_TEXT, PAINT_CREAM), words.outcome);
    if (*words.cost) label_draw(list, card, style_text(SIZE_TEXT, PAINT_HURT), words.cost);
}

static const ScreenType AIM = {.name = "aim",
                               .kind = SCREEN_ON_MAP,
                               .needs_room = true,
                               .state_size = sizeof(Aiming),
                               .build = build,
                               .handle = handle,
                               .overlay = overlay,
                               .draw = draw};

/* In a horde so large that the best shot is not known yet, it starts the way that he faces. */
void aim_open(Ui *ui, Command command, AimManner manner) {
    situation_allow_work(&ui->game.hud.situation);
    const Forecast *best = shots_best(&ui->game.hud.situation, command);
    const World *world = game_world(&ui->game);
    command = best ? best->command : shots_usual(world, command, shots_facing(world));
    *(Aiming *)screen_open(ui, &AIM)->state = (Aiming){.command = command, .manner = manner};
}
