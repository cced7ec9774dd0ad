/* Changing which keys, or which of a pad's controls, give each action. */
#include "ui/menus/menus.h"
#include "ui/shell/question.h"

static const Vec2 SIZE = {760, 620};
static const float NOTE_HEIGHT = 56;

/* Any button of a pad can be bound, so none is left to cancel with: the wait for one times out instead. */
static const float CAPTURE_SECONDS = 5;

typedef struct Rebinder {
    InputDevice device;
    int32_t slot;
    InputAction awaited; /* the action whose new control is about to be pressed */
    float seconds_left;
    Rebinding last; /* told of until the selection moves */
    int32_t last_row;
} Rebinder;

static const char *action_name(Ui *ui, InputAction action) {
    return ui_text_in(&ui->kit, "controls.action", input_action_name(action));
}

static void build(Ui *ui, Screen *screen) {
    controls_add_rows(ui, &screen->menu);
    menu_add(&screen->menu, (MenuRow){.label = ui_text(&ui->kit, "rebinding.reset"), .colour = PAINT_HURT});
    if (((Rebinder *)screen->state)->awaited) return;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.change"));
    prompt_add(&ui->kit, INPUT_ERASE, ui_text(&ui->kit, "prompt.clear"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void bind(Ui *ui, Screen *screen, InputAction action, Control control) {
    Rebinder *rebinder = screen->state;
    rebinder->last = bindings_rebind(&ui->settings.input.bindings, action, rebinder->slot, control);
    rebinder->last_row = screen->menu.selected;
    kit_sound(&ui->kit, rebinder->last.outcome == REBIND_REFUSED ? "ui-error" : "ui-confirm");
    ui_apply_settings(ui);
}

static void follow_pointer(Screen *screen, Vec2 point) {
    const Menu *menu = &screen->menu;
    for (int32_t row = menu->first; row < menu->first + menu->shown; row++)
        for (int32_t slot = 0; slot < BINDING_SLOTS; slot++)
            if (box_contains(controls_slot_box(menu, row, slot), point)) ((Rebinder *)screen->state)->slot = slot;
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Rebinder *rebinder = screen->state;
    if (rebinder->awaited) {
        if (event->kind != INPUT_CAPTURED) return true;
        if (event->control.code) bind(ui, screen, rebinder->awaited, event->control);
        rebinder->awaited = INPUT_NONE;
        return true;
    }
    if (event->kind == INPUT_POINTER_MOVED || event_is_click(event)) follow_pointer(screen, event->at);
    InputAction action = (InputAction)menu_selected(&screen->menu)->id;
    int32_t step = event_is_press(event, INPUT_RIGHT) - event_is_press(event, INPUT_LEFT);
    if (!action) return false;
    if (step) {
        rebinder->slot = int_clamp(rebinder->slot + step, 0, BINDING_SLOTS - 1);
        kit_sound(&ui->kit, "ui-move");
    }
    if (event_is_press(event, INPUT_ERASE)) bind(ui, screen, action, (Control){rebinder->device, 0});
    return false;
}

static void reset(Ui *ui, const void *device) {
    bindings_reset(&ui->settings.input.bindings, *(const InputDevice *)device);
    ui_apply_settings(ui);
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    Rebinder *rebinder = screen->state;
    if (row->id == INPUT_NONE) {
        question_open_wary(ui, "reset-controls", reset, &rebinder->device, sizeof rebinder->device);
        return;
    }
    rebinder->awaited = (InputAction)row->id;
    rebinder->seconds_left = CAPTURE_SECONDS;
    input_capture(ui->kit.input, rebinder->device);
}

static void stop_waiting(Ui *ui, Screen *screen) {
    ((Rebinder *)screen->state)->awaited = INPUT_NONE;
    input_end_capture(ui->kit.input);
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    Rebinder *rebinder = screen->state;
    if (!rebinder->awaited) return false;
    rebinder->seconds_left -= seconds;
    if (rebinder->seconds_left <= 0) stop_waiting(ui, screen);
    return true;
}

static const char *note(Ui *ui, const Screen *screen, Rgba *colour) {
    static const char *const OUTCOMES[] = {
        [REBIND_TOOK] = "took", [REBIND_SWAPPED] = "swapped", [REBIND_REFUSED] = "refused"};
    const Rebinder *rebinder = screen->state;
    *colour = PAINT_GOLD;
    if (rebinder->awaited)
        return UI_FILL(&ui->kit, rebinder->device == DEVICE_PAD ? "rebinding.press-button" : "rebinding.press-key",
                       {"action", .text = action_name(ui, rebinder->awaited)},
                       {"seconds", .number = (int64_t)ceilf(rebinder->seconds_left)});
    if (rebinder->last.outcome == REBIND_DONE || rebinder->last_row != screen->menu.selected) {
        *colour = PAINT_MUTED;
        return ui_text(&ui->kit, "rebinding.about");
    }
    if (rebinder->last.outcome == REBIND_REFUSED) *colour = PAINT_HURT;
    return ui_fill(&ui->kit, ui_text_in(&ui->kit, "rebinding", OUTCOMES[rebinder->last.outcome]),
                   TEXT_VALUES({"other", .text = action_name(ui, rebinder->last.other)}));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Rebinder *rebinder = screen->state;
    Menu *menu = &screen->menu;
    const char *title = ui_text(&ui->kit, rebinder->device == DEVICE_PAD ? "rebinding.pad" : "rebinding.keyboard");
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y, title), foot = box_cut_bottom(&room, NOTE_HEIGHT);
    TextStyle style = centred(style_prose(SIZE_TEXT - 2, PAINT_MUTED));
    const char *text = note(ui, screen, &style.colour);
    rule_draw(list, box_cut_top(&foot, 1.5f * GAP));
    passage_draw(list, foot, style, text);
    menu_draw(&ui->kit, menu, list, room);
    if (menu_selected(menu)->id != INPUT_NONE)
        draw_box(list, &(BoxDraw){.box = controls_slot_box(menu, menu->selected, rebinder->slot),
                                  .radius = 7,
                                  .fill = rebinder->awaited ? PAINT_BRASS : PAINT_PANEL_FOOT,
                                  .border = PAINT_GOLD,
                                  .border_width = 2});
    controls_draw(ui, menu, list, rebinder->device);
}

static const ScreenType REBINDING = {.name = "rebinding",
                                     .state_size = sizeof(Rebinder),
                                     .build = build,
                                     .handle = handle,
                                     .choose = choose,
                                     .update = update,
                                     .draw = draw,
                                     .close = stop_waiting};

void rebinding_open(Ui *ui, InputDevice device) {
    ((Rebinder *)screen_open(ui, &REBINDING)->state)->device = device;
}
