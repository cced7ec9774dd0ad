#include "ui/shell/notice.h"

#include "base/text/trail.h"
#include "base/text/utf8.h"

static const float WIDTH = 900;

typedef struct Notice {
    const char *title;
    char *text;
} Notice;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.close"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CONFIRM)) return false;
    screen_close(ui, screen);
    return true;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Notice *notice = screen->state;
    TextStyle style = style_prose(SIZE_TEXT, PAINT_CREAM);
    float column = float_min(WIDTH, ui->kit.body.width) - 2 * PADDING - GAP;
    float height = PAGE_TRIM + fonts_wrapped_height(list->fonts, style, notice->text, column);
    Box room = page_draw(list, ui->kit.body, WIDTH, height, ui_text(&ui->kit, notice->title));
    reader_draw_text(&screen->reader, list, room, style, notice->text);
}

static void close_notice(Ui *ui, Screen *screen) {
    (void)ui;
    memory_free(((Notice *)screen->state)->text);
}

static const ScreenType NOTICE = {.name = "notice",
                                  .state_size = sizeof(Notice),
                                  .build = build,
                                  .handle = handle,
                                  .draw = draw,
                                  .close = close_notice};

void notice_open(Ui *ui, const char *title, const char *text) {
    /* A picture of the screen may go into a bug report. */
    Buffer shown = {0};
    text_hide_home(text, &shown);
    *(Notice *)screen_open(ui, &NOTICE)->state = (Notice){title, memory_copy_text(buffer_text(&shown))};
    buffer_free(&shown);
}

/* A caret cannot line up in a proportional font, so the place in the line is marked within it. */
static void add_source_line(Buffer *text, const Diagnostic *item) {
    const char *line = item->source_line, *place = line;
    for (int32_t i = 0; i < item->caret && *place; i++) utf8_next(&place);
    buffer_format(text, "      %.*s▸%s\n", (int)(place - line), line, place);
}

void notice_open_errors(Ui *ui, const char *title, const Diagnostics *diagnostics) {
    enum { MOST_SHOWN = 100 };
    Buffer text = {0};
    for (int32_t i = 0; i < int_min(arrcount(diagnostics->items), MOST_SHOWN); i++) {
        const Diagnostic *item = &diagnostics->items[i];
        if (i) buffer_add_char(&text, '\n');
        if (item->path) buffer_format(&text, "%s:", item->path);
        if (item->line) buffer_format(&text, "%d:%d:", item->line, item->column);
        buffer_format(&text, "%s%s\n", item->path ? " " : "", item->message);
        if (item->source_line) add_source_line(&text, item);
    }
    kit_sound(&ui->kit, "ui-error");
    notice_open(ui, title, buffer_text(&text));
    buffer_free(&text);
}

void notice_close(Ui *ui) {
    Screen *screen = screen_find(ui, &NOTICE);
    if (screen) screen_close(ui, screen);
}
