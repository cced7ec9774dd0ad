#include "ui/pack/aim.h"

#include "ui/game/game.h"
#include "ui/pack/choices.h"
#include "ui/pack/sheet.h"

static const float CARD_WIDTH = 430, CARD_HEIGHT = 72;

typedef struct Aiming {
    Command command;
    AimManner manner;
} Aiming;

typedef struct Toll {
    int32_t deaths, hurt, damage;
} Toll;

static Toll toll_of(const Forecast *preview) {
    Toll toll = {0};
    for (int32_t i = 0; i < arrcount(preview->casualties); i++) {
        const Casualty *casualty = &preview->casualties[i];
        if (casualty->dies)
            toll.deaths++;
        else if (casualty->damage > 0)
            toll.hurt++;
        toll.damage = int_add(toll.damage, casualty->damage);
    }
    return toll;
}

/* Above zero if `a` is the better shot. It goes only by what the preview tells the player. */
static int64_t compare_shots(const Forecast *a, const Forecast *b) {
    Toll first = toll_of(a), second = toll_of(b);
    if (first.deaths != second.deaths) return first.deaths - second.deaths;
    if (first.damage != second.damage) return (int64_t)first.damage - second.damage;
    /* Then a shot with a target, and the nearer one; then a shot that is not blocked at once. */
    if (a->flight.target && !b->flight.target) return 1;
    if (!a->flight.target && b->flight.target) return -1;
    if (a->flight.target) return b->flight.length - a->flight.length;
    return (a->flight.length > 0) - (b->flight.length > 0);
}

static const Forecast *preview_of(const Ui *ui, Command command) {
    return forecast_of(ui->game.hud.situation.forecaster, command);
}

static Direction facing(const Ui *ui) {
    Direction direction = world_knight(game_world(&ui->game))->physics.facing;
    return direction ? direction : DIRECTION_EAST;
}

/* A tie goes to the way that the knight faces. NULL until all four have been worked out. */
static const Forecast *best_shot(const Ui *ui, Command command) {
    command.direction = facing(ui);
    const Forecast *best = preview_of(ui, command);
    EACH_DIRECTION (direction) {
        command.direction = direction;
        const Forecast *shot = preview_of(ui, command);
        if (!best || !shot) return NULL;
        if (compare_shots(shot, best) > 0) best = shot;
    }
    return best;
}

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
    while (screen_top(ui) != screen_root(ui)) screen_close(ui, screen_top(ui));
    quick_remember(&ui->game.quick, game_world(&ui->game), command);
    game_play(ui, command);
}

static void turn_to(Ui *ui, Aiming *aiming, Direction direction) {
    if (!direction || direction == aiming->command.direction) return;
    aiming->command.direction = direction;
    kit_sound(&ui->kit, "ui-move");
}

static void change_item(Ui *ui, Aiming *aiming, int32_t step) {
    const World *world = game_world(&ui->game);
    const Entity *other = other_item(world, aiming->command, step);
    if (!other) return;
    aiming->command.item_id = other->handle.generation;
    kit_sound(&ui->kit, "ui-move");
}

static bool handle_pointer(Ui *ui, Aiming *aiming, const InputEvent *event) {
    if (event->kind != INPUT_POINTER_MOVED && !event_is_click(event)) return false;
    if (box_contains(ui->kit.prompts.box, event->at)) return true;
    Direction direction = cell_direction(world_knight(game_world(&ui->game))->physics.cell, ui_cell_at(ui, event->at));
    turn_to(ui, aiming, direction);
    if (direction && event_is_click(event)) shoot(ui, aiming->command);
    return true;
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Aiming *aiming = screen->state;
    if (event->kind != INPUT_PRESSED) return handle_pointer(ui, aiming, event);
    Direction direction = direction_of_action(event->action);
    int32_t step = event_step(event, INPUT_PREVIOUS_PAGE, INPUT_NEXT_PAGE);
    bool same_button = (aiming->command.type == COMMAND_THROW && event->play_action == INPUT_THROW) ||
                       (aiming->command.type == COMMAND_ZAP && event->play_action == INPUT_ZAP);
    if (direction) {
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
    *overlays = (ViewOverlays){.aim = preview_of(ui, aiming->command),
                               .no_hints = true,
                               .see_all = overlays->see_all,
                               .debug = overlays->debug};
}

static const char *joined(Ui *ui, const char *first, const char *second) {
    return UI_FILL(&ui->kit, "aim.joined", {"first", .text = first}, {"second", .text = second});
}

/* "95% to hit · kills 3 · hurts 2" */
static const char *outcome_text(Ui *ui, Command command, const Forecast *preview) {
    const Entity *item = aimed_slot(game_world(&ui->game), command).item;
    if (command.type == COMMAND_ZAP && item_charges(item) == 0) return ui_text(&ui->kit, "aim.spent");
    if (preview->flight.length == 0 && arrcount(preview->area) == 0) return ui_text(&ui->kit, "aim.blocked");
    Toll toll = toll_of(preview);
    const char *text = preview->flight.target
                           ? UI_FILL(&ui->kit, "aim.chance", {"chance", .number = preview->flight.chance})
                           : ui_text(&ui->kit, "aim.no-target");
    if (toll.deaths) text = joined(ui, text, UI_FILL(&ui->kit, "aim.kills", {"count", .number = toll.deaths}));
    if (toll.hurt) text = joined(ui, text, UI_FILL(&ui->kit, "aim.hurts", {"count", .number = toll.hurt}));
    return preview->effect_known ? text : joined(ui, text, ui_text(&ui->kit, "aim.unknown"));
}

const char *aim_best_shot_text(Ui *ui, Command command) {
    const Forecast *best = best_shot(ui, command);
    if (!best || !best->flight.target) return "";
    return ui_fill(&ui->kit, ui_text_in(&ui->kit, "aim.best", command_name((int32_t)command.type)),
                   TEXT_VALUES({"outcome", .text = outcome_text(ui, command, best)}));
}

/* Above the prompts, unless the knight is so far to the right that it would hide a shot to the south. */
static Box card_box(const Ui *ui, Box knight) {
    Box room = ui->kit.body;
    Box row = box_cut_bottom(&room, CARD_HEIGHT);
    float width = float_min(CARD_WIDTH, (row.width - CARD_HEIGHT) / 2);
    return box_centre(knight).x > row.x + row.width - width ? box_cut_left(&row, width) : box_cut_right(&row, width);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Aiming *aiming = screen->state;
    const World *world = game_world(&ui->game);
    PackSlot slot = aimed_slot(world, aiming->command);
    Box card = card_box(ui, ui_cell_box(ui, world_knight(world)->physics.cell));
    panel_draw(list, card);
    card = box_inset(card, GAP);
    const char *name = sheet_aiming_title(&ui->kit, world, aiming->command.type, slot);
    icon_draw(list, box_cut_left(&card, card.height), item_face(world, slot.item->kind).sprite);
    box_cut_left(&card, GAP);
    if (aiming->manner == AIM_AT_ONCE) name = UI_FILL(&ui->kit, "aim.which-way", {"what", .text = name});
    label_draw(list, box_cut_top(&card, card.height / 2), style_text(SIZE_TEXT, PAINT_GOLD), name);
    const Forecast *preview = preview_of(ui, aiming->command);
    if (preview) label_draw(list, card, style_text(SIZE_TEXT, PAINT_CREAM), outcome_text(ui, aiming->command, preview));
}

static const ScreenType AIM = {.name = "aim",
                               .kind = SCREEN_ON_MAP,
                               .needs_room = true,
                               .state_size = sizeof(Aiming),
                               .build = build,
                               .handle = handle,
                               .overlay = overlay,
                               .draw = draw};

void aim_open(Ui *ui, Command command, AimManner manner) {
    situation_begin_frame(&ui->game.hud.situation);
    const Forecast *best = best_shot(ui, command);
    command.direction = best ? best->command.direction : facing(ui);
    *(Aiming *)screen_open(ui, &AIM)->state = (Aiming){.command = command, .manner = manner};
}
