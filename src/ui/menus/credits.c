/* The credits. */
#include "ui/menus/menus.h"

static const Vec2 SIZE = {720, 520};

static const char *const PARTS[] = {"made", "letters", "libraries", "thanks"};

typedef struct Credits {
    void (*after)(Ui *ui);
} Credits;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.close"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CONFIRM) && !event_is_press(event, INPUT_CANCEL) && !event_is_click(event))
        return false;
    const Credits *credits = screen->state;
    screen_close(ui, screen);
    if (credits->after) credits->after(ui);
    return true;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Passage passages[2 * COUNT_OF(PARTS)];
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(PARTS); i++) {
        passages[count++] = (Passage){ui_text_in(&ui->kit, "credits.heading", PARTS[i]), PAINT_GOLD};
        passages[count++] = (Passage){ui_text_in(&ui->kit, "credits.text", PARTS[i]), PAINT_CREAM};
    }
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y, ui_text(&ui->kit, "title.name"));
    reader_draw(&screen->reader, list, room, centred(style_prose(SIZE_TEXT, PAINT_CREAM)), passages, count);
}

static const ScreenType CREDITS = {
    .name = "credits", .state_size = sizeof(Credits), .build = build, .handle = handle, .draw = draw};

void credits_open(Ui *ui, void (*after)(Ui *ui)) {
    ((Credits *)screen_open(ui, &CREDITS)->state)->after = after;
}
