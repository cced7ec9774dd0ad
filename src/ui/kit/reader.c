#include "ui/kit/reader.h"

#include <string.h>

#include "ui/kit/widgets.h"

enum { LINES_A_NOTCH = 3, LINE_BYTES = 1024 };

static int32_t lines_to_move(const Reader *reader, const InputEvent *event) {
    if (event->kind == INPUT_WHEEL) return -LINES_A_NOTCH * event->wheel;
    switch (event->kind == INPUT_PRESSED ? event->action : INPUT_NONE) {
    case INPUT_UP: return -1;
    case INPUT_DOWN: return 1;
    case INPUT_PREVIOUS_PAGE: return -int_max(reader->shown - 1, 1);
    case INPUT_NEXT_PAGE: return int_max(reader->shown - 1, 1);
    case INPUT_FIRST: return -reader->total;
    case INPUT_LAST: return reader->total;
    default: return 0;
    }
}

bool reader_handle(Reader *reader, const InputEvent *event) {
    int32_t lines = lines_to_move(reader, event);
    if (!lines || reader->total <= reader->shown) return false;
    reader->first = int_clamp(int_add(reader->first, lines), 0, reader->total - reader->shown);
    return true;
}

static void draw_line_of(DrawList *list, Box row, TextStyle style, TextLine line) {
    char text[LINE_BYTES] = {0};
    memcpy(text, line.start, line.length < sizeof text ? line.length : sizeof text - 1);
    draw_text_in(list, row, style, text);
}

/* Counts the lines, and draws those from `first` up to `end`. */
static int32_t walk_lines(DrawList *list, Box box, TextStyle style, const Passage *passages, int32_t count,
                          int32_t first, int32_t end) {
    int32_t number = 0;
    for (int32_t i = 0; i < count; i++) {
        TextStyle own = style;
        if (passages[i].colour.a) own.colour = passages[i].colour;
        const char *text = passages[i].text;
        for (TextLine line; fonts_next_line(list->fonts, style, &text, box.width, &line); number++)
            if (number >= first && number < end)
                draw_line_of(list, box_cut_top(&box, fonts_line_height(style)), own, line);
    }
    return number;
}

void reader_draw(Reader *reader, DrawList *list, Box box, TextStyle style, const Passage *passages, int32_t count) {
    Box column = {box.x, box.y, box.width - GAP, box.height};
    reader->shown = int_max((int32_t)(box.height / fonts_line_height(style) + 0.01f), 1);
    reader->total = walk_lines(list, column, style, passages, count, 0, 0);
    reader->first = int_clamp(reader->first, 0, reader->total - reader->shown);
    walk_lines(list, column, style, passages, count, reader->first, reader->first + reader->shown);
    scrollbar_draw(list, box, reader->first, reader->shown, reader->total);
}

void reader_draw_text(Reader *reader, DrawList *list, Box box, TextStyle style, const char *text) {
    reader_draw(reader, list, box, style, &(Passage){.text = text}, 1);
}
