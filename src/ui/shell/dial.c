#include "ui/shell/dial.h"

static const float WIDTH = 520, DIGIT_WIDTH = 46, DIGIT_HEIGHT = 54, ARROW_HEIGHT = 26, NOTE_HEIGHT = 34;

enum { BASE = 10, MOST_DIGITS = 10 };

typedef struct Dial {
    DialDesc desc;
    int64_t value;
    int32_t digits;
    int32_t place; /* of the digit that is picked, from the right */
    bool is_typed; /* the first digit typed replaces the value, and later ones follow it */
    Box box;       /* round the digits and their arrows, as last drawn */
} Dial;

static int64_t worth_of(int32_t place) {
    int64_t worth = 1;
    while (place-- > 0) worth *= BASE;
    return worth;
}

static int32_t in_range(const Dial *dial, int64_t value) {
    return int_clamp(int_saturate(value), dial->desc.least, dial->desc.most);
}

static void turn(Ui *ui, Dial *dial, int32_t steps) {
    dial->value = in_range(dial, dial->value + steps * worth_of(dial->place));
    dial->is_typed = false;
    kit_sound(&ui->kit, "ui-move");
}

static bool press(Ui *ui, Screen *screen, const InputEvent *event) {
    Dial *dial = screen->state;
    if (event->character >= '0' && event->character <= '9') {
        dial->value = ((dial->is_typed ? dial->value * BASE : 0) + event->character - '0') % worth_of(dial->digits);
        dial->is_typed = true;
        /* The numpad's digits are directions too, and would repeat as such. */
        input_brake(ui->kit.input);
        return true;
    }
    switch (event->action) {
    case INPUT_UP: turn(ui, dial, 1); return true;
    case INPUT_DOWN: turn(ui, dial, -1); return true;
    case INPUT_LEFT: dial->place = int_min(dial->place + 1, dial->digits - 1); return true;
    case INPUT_RIGHT: dial->place = int_max(dial->place - 1, 0); return true;
    case INPUT_ERASE:
        dial->value /= BASE;
        dial->is_typed = true;
        return true;
    case INPUT_CONFIRM:
        kit_sound(&ui->kit, "ui-confirm");
        screen_close(ui, screen);
        dial->desc.take(ui, in_range(dial, dial->value));
        return true;
    default: return false;
    }
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Dial *dial = screen->state;
    if (event->kind == INPUT_PRESSED) return press(ui, screen, event);
    if (!event_is_from_pointer(event) || !box_contains(dial->box, event->at)) return false;
    dial->place =
        int_clamp(dial->digits - 1 - (int32_t)((event->at.x - dial->box.x) / DIGIT_WIDTH), 0, dial->digits - 1);
    if (event->kind == INPUT_WHEEL) turn(ui, dial, event->wheel);
    if (event_is_click(event)) turn(ui, dial, event->at.y < box_centre(dial->box).y ? 1 : -1);
    return true;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add_select_and_back(&ui->kit);
}

static void draw_digit(Ui *ui, const Dial *dial, DrawList *list, Box box, int32_t place) {
    bool picked = place == dial->place;
    TextStyle arrow = centred(style_text(SIZE_TEXT, picked ? PAINT_GOLD : PAINT_DISABLED));
    draw_text_in(list, box_cut_top(&box, ARROW_HEIGHT), arrow, ui_text(&ui->kit, "dial.up"));
    draw_text_in(list, box_cut_bottom(&box, ARROW_HEIGHT), arrow, ui_text(&ui->kit, "dial.down"));
    box = box_inset(box, 2);
    draw_box(list, &(BoxDraw){.box = box, .radius = 9, .fill = PAINT_WELL});
    if (picked) highlight_draw(list, box);
    bool is_leading_zero = place > 0 && dial->value < worth_of(place);
    label_draw(list, box, centred(style_text(SIZE_TITLE, is_leading_zero ? PAINT_MUTED : PAINT_CREAM)),
               ui_number(&ui->kit, dial->value / worth_of(place) % BASE));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Dial *dial = screen->state;
    float height = DIGIT_HEIGHT + 2 * ARROW_HEIGHT;
    Box room =
        page_draw(list, ui->kit.body, WIDTH, PAGE_TRIM + height + NOTE_HEIGHT, ui_text(&ui->kit, dial->desc.title));
    label_draw(
        list, box_cut_bottom(&room, NOTE_HEIGHT), centred(style_prose(SIZE_TEXT - 2, PAINT_MUTED)),
        UI_FILL(&ui->kit, "dial.range", {"least", .number = dial->desc.least}, {"most", .number = dial->desc.most}));
    Box row = dial->box = box_centred_in(room, DIGIT_WIDTH * (float)dial->digits, height);
    for (int32_t place = 0; place < dial->digits; place++)
        draw_digit(ui, dial, list, box_cut_right(&row, DIGIT_WIDTH), place);
}

static const ScreenType DIAL = {
    .name = "dial", .state_size = sizeof(Dial), .build = build, .handle = handle, .draw = draw};

void dial_open(Ui *ui, DialDesc desc) {
    Dial *dial = screen_open(ui, &DIAL)->state;
    *dial = (Dial){.desc = desc, .value = desc.value, .digits = 1};
    while (dial->digits < MOST_DIGITS && worth_of(dial->digits) <= desc.most) dial->digits++;
}
