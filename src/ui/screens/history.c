/* The message history, opened at its newest. */
#include "ui/screens/screens.h"

static const float WIDTH = 720, HEIGHT = 620;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_toggles(event, INPUT_HISTORY)) return false;
    screen_close(ui, screen);
    return true;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const MessageLog *log = &ui->game.hud.log;
    Passage passages[MESSAGE_LIMIT] = {{ui_text(&ui->kit, "history.empty"), PAINT_MUTED}};
    int32_t count = int_min(log->total, MESSAGE_LIMIT);
    for (int32_t i = 0; i < count; i++) {
        const Message *message = message_log_back(log, count - 1 - i);
        const char *text = UI_FILL(&ui->kit, "history.line", {"turn", .number = message->turn},
                                   {"text", .text = message_text(&ui->kit, message)});
        passages[i] = (Passage){text, message->colour};
    }
    Box room = page_draw(list, ui->kit.body, WIDTH, HEIGHT, ui_text(&ui->kit, "history.title"));
    reader_draw(&screen->reader, list, room, style_prose(SIZE_TEXT, PAINT_CREAM), passages, int_max(count, 1));
}

static const ScreenType HISTORY = {.name = "history", .build = build, .handle = handle, .draw = draw};

void history_open(Ui *ui) {
    screen_open(ui, &HISTORY)->reader.first = INT32_MAX;
}
