/* The pack screen: choosing an item, and then what to do with it. */
#include "ui/game/last_chance.h"
#include "ui/pack/aim.h"
#include "ui/pack/pack.h"
#include "ui/pack/page.h"

static const float MOST_WIDTH = 1100, MOST_HEIGHT = 620, TILES_SHARE = 0.5f;

/* The slots' shortcuts, as physical keys in order. A key that has another use on this screen is skipped. */
static const char SLOT_KEYS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ098765";

static bool is_taken(const Bindings *bindings, Control key) {
    return bindings_action(bindings, CONTEXT_MENU, key) || bindings_action(bindings, CONTEXT_PLAY, key) == INPUT_PACK ||
           key.code == bindings_first(bindings, DEVICE_KEYBOARD, INPUT_THROW).code ||
           key.code == bindings_first(bindings, DEVICE_KEYBOARD, INPUT_ZAP).code;
}

static void assign_keys(const Bindings *bindings, Control keys[PACK_SLOTS]) {
    int32_t slot = 0;
    for (const char *name = SLOT_KEYS; *name && slot < PACK_SLOTS; name++) {
        Control key = control_named(DEVICE_KEYBOARD, (char[]){*name, '\0'});
        if (!is_taken(bindings, key)) keys[slot++] = key;
    }
}

static int32_t list_underfoot(const World *world, PackSlot tiles[PAGE_COLUMNS]) {
    int32_t count = 0;
    EACH_THING_AT (thing, world, world_knight(world)->physics.cell) {
        if (thing->role != ROLE_ITEM) continue;
        int32_t i = 0;
        while (i < count && !(tiles[i].item->kind == thing->kind && item_def(world, thing)->groupable)) i++;
        if (i < count)
            tiles[i].count++;
        else if (count < PAGE_COLUMNS)
            tiles[count++] = (PackSlot){thing, .count = 1};
    }
    return count;
}

static void read_world(Ui *ui, PackPage *page) {
    const World *world = game_world(&ui->game);
    for (int32_t i = 0; i < PAGE_TILES; i++) page->tiles[i] = (PackSlot){0};
    page->carried = pack_list(world, page->tiles);
    page->underfoot = list_underfoot(world, page->tiles + PACK_SLOTS);
    if (!page->tiles[page->tile].item) page->tile = page->carried || !page->underfoot ? 0 : PACK_SLOTS;
    const Entity *item = page->tiles[page->tile].item;
    page->choices = item ? choices_for(world, item) : (ItemChoices){0};
    page->choosing &= page->choice < page->choices.count;
    if (!page->choosing) page->choice = page->choices.likeliest;
}

/* NULL if the selected item does not offer it. */
static const ItemChoice *choice_of_type(const PackPage *page, CommandType type) {
    for (int32_t i = 0; i < page->choices.count; i++)
        if (page->choices.of[i].command.type == type) return &page->choices.of[i];
    return NULL;
}

/* What confirm would do; NULL if it would only move to the buttons. */
static const ItemChoice *ready_choice(const PackPage *page) {
    return page->choosing || page->choices.count == 1 ? &page->choices.of[page->choice] : NULL;
}

static void add_aiming_prompt(Ui *ui, const PackPage *page, InputAction action, CommandType type) {
    const ItemChoice *choice = choice_of_type(page, type);
    if (choice && choice != ready_choice(page)) prompt_add(&ui->kit, action, ui_text(&ui->kit, choice->label_key));
}

static void build(Ui *ui, Screen *screen) {
    PackPage *page = screen->state;
    read_world(ui, page);
    assign_keys(&ui->settings.input.bindings, page->keys);
    add_aiming_prompt(ui, page, INPUT_THROW, COMMAND_THROW);
    add_aiming_prompt(ui, page, INPUT_ZAP, COMMAND_ZAP);
    const ItemChoice *ready = ready_choice(page);
    if (page->choices.count)
        prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, ready ? ready->label_key : "prompt.select"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, page->choosing ? "prompt.back" : "prompt.close"));
}

/* A throw or a zap leaves the pack open beneath the aiming, for a cancel to come back to. */
static void make_choice(Ui *ui, Screen *screen, const ItemChoice *choice) {
    PackPage *page = screen->state;
    kit_sound(&ui->kit, choice ? "ui-confirm" : "ui-error");
    if (!choice) return;
    page->choosing = false;
    if (command_takes_direction(choice->command.type)) {
        aim_open(ui, choice->command, AIM_WITH_CARE);
        return;
    }
    last_chance_play(ui, choice->command);
}

static void select_tile(Ui *ui, PackPage *page, int32_t tile) {
    if (tile == page->tile || !page->tiles[tile].item) return;
    page->tile = tile;
    page->choosing = false;
    read_world(ui, page);
    kit_sound(&ui->kit, "ui-move");
}

static void open_choices(Ui *ui, PackPage *page) {
    page->choosing = page->choices.count > 0;
    kit_sound(&ui->kit, page->choosing ? "ui-confirm" : "ui-error");
}

/* Goes round, passing over what is empty. A step up or down into a short row ends on its last tile. */
static int32_t tile_towards(const PackPage *page, Direction direction) {
    Cell offset = cell_step((Cell){0, 0}, direction);
    int32_t tile = page->tile;
    for (int32_t tries = 0; tries < PAGE_TILES; tries++) {
        tile = (tile + PAGE_TILES + offset.x + offset.y * PAGE_COLUMNS) % PAGE_TILES;
        int32_t found = tile;
        while (offset.y && found % PAGE_COLUMNS > 0 && !page->tiles[found].item) found--;
        if (page->tiles[found].item) return found;
    }
    return page->tile;
}

static void move_selection(Ui *ui, PackPage *page, Direction direction) {
    if (!page->choosing) {
        select_tile(ui, page, tile_towards(page, direction));
        return;
    }
    int32_t step = direction == DIRECTION_EAST || direction == DIRECTION_SOUTH ? 1 : -1;
    page->choice = (page->choice + page->choices.count + step) % page->choices.count;
    kit_sound(&ui->kit, "ui-move");
}

static bool handle_slot_key(Ui *ui, PackPage *page, Control control) {
    for (int32_t i = 0; i < page->carried; i++) {
        if (control.device != DEVICE_KEYBOARD || !control.code || control.code != page_key(page, i).code) continue;
        select_tile(ui, page, i);
        open_choices(ui, page);
        return true;
    }
    return false;
}

static bool handle_shortcut(Ui *ui, Screen *screen, const InputEvent *event) {
    PackPage *page = screen->state;
    if (handle_slot_key(ui, page, event->control)) return true;
    for (int32_t i = 0; i < page->choices.count; i++) {
        if (event->character != page_choice_digit(&page->choices.of[i])) continue;
        make_choice(ui, screen, &page->choices.of[i]);
        return true;
    }
    /* A click on a prompt has only an `action`. */
    switch (event->play_action ? event->play_action : event->action) {
    case INPUT_THROW: make_choice(ui, screen, choice_of_type(page, COMMAND_THROW)); return true;
    case INPUT_ZAP: make_choice(ui, screen, choice_of_type(page, COMMAND_ZAP)); return true;
    case INPUT_PACK:
        kit_sound(&ui->kit, "ui-cancel");
        screen_close(ui, screen);
        return true;
    default: return false;
    }
}

static bool handle_press(Ui *ui, Screen *screen, const InputEvent *event) {
    PackPage *page = screen->state;
    if (direction_of_action(event->action)) {
        move_selection(ui, page, direction_of_action(event->action));
    } else if (event->action == INPUT_CONFIRM) {
        if (ready_choice(page))
            make_choice(ui, screen, ready_choice(page));
        else
            open_choices(ui, page);
    } else if (event->action == INPUT_CANCEL) {
        if (!page->choosing) return false;
        page->choosing = false;
        kit_sound(&ui->kit, "ui-cancel");
    } else {
        return handle_shortcut(ui, screen, event);
    }
    return true;
}

/* Hovering shows an item; a click holds it, so that the pointer can cross other tiles on its way to the buttons. */
static bool handle_pointer(Ui *ui, Screen *screen, const InputEvent *event) {
    PackPage *page = screen->state;
    bool clicked = event_is_click(event);
    if (!clicked && event->kind != INPUT_POINTER_MOVED) return false;
    for (int32_t i = 0; i < page->choices.count; i++) {
        if (!box_contains(page->choice_boxes[i], event->at)) continue;
        page->choosing = true;
        page->choice = i;
        if (clicked) make_choice(ui, screen, &page->choices.of[i]);
        return true;
    }
    for (int32_t i = 0; i < PAGE_TILES; i++) {
        if (!page->tiles[i].item || !box_contains(page->tile_boxes[i], event->at)) continue;
        if (clicked || !page->choosing) select_tile(ui, page, i);
        if (clicked) open_choices(ui, page);
        return true;
    }
    page->choosing &= !clicked;
    return true;
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return event->kind == INPUT_PRESSED ? handle_press(ui, screen, event) : handle_pointer(ui, screen, event);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Box room = box_centred_in(ui->kit.body, MOST_WIDTH, MOST_HEIGHT);
    page_draw_tiles(ui, screen->state, list, box_cut_left(&room, room.width * TILES_SHARE));
    box_cut_left(&room, GAP);
    page_draw_details(ui, screen->state, list, room);
}

static const ScreenType PACK = {
    .name = "pack", .state_size = sizeof(PackPage), .build = build, .handle = handle, .draw = draw};

void pack_screen_open(Ui *ui) {
    kit_sound(&ui->kit, "ui-confirm");
    screen_open(ui, &PACK);
}
