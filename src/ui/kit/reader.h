/* Text of any length in a box: wrapped, and scrolled by keys, pad or wheel. Every screen has one. It takes up and
 * down only if the screen's menu has no rows. */
#pragma once

#include "platform/input/input.h"

/* A zeroed one is ready. */
typedef struct Reader {
    int32_t first;        /* the line at the top; too large a number shows the end */
    int32_t shown, total; /* lines, as last drawn */
} Reader;

typedef struct Passage {
    const char *text;
    Rgba colour; /* if not the style's */
} Passage;

/* Returns whether it used the event. */
bool reader_handle(Reader *reader, const InputEvent *event);

/* As many whole lines as fit. Each passage starts a line. */
void reader_draw(Reader *reader, DrawList *list, Box box, TextStyle style, const Passage *passages, int32_t count);
void reader_draw_text(Reader *reader, DrawList *list, Box box, TextStyle style, const char *text);
