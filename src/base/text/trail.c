#include "base/text/trail.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

enum { MOST_LINES = 4096, LINE_SIZE = 248, PATH_SIZE = 4096, MILLISECONDS_A_SECOND = 1000 };

typedef struct Line {
    int64_t time;
    char text[LINE_SIZE];
} Line;

static Line lines[TRAIL_COUNT][MOST_LINES];
static atomic_uint lines_added[TRAIL_COUNT];
static char home_folder[PATH_SIZE];
static int64_t (*clock_milliseconds)(void);

void trail_start(const char *home, int64_t (*milliseconds)(void)) {
    size_t length = strlen(home);
    while (length && home[length - 1] == '/') length--;
    snprintf(home_folder, sizeof home_folder, "%.*s", (int)length, home);
    clock_milliseconds = milliseconds;
}

void text_hide_home(const char *text, Buffer *out) {
    for (const char *found; *home_folder && (found = strstr(text, home_folder)); text = found + strlen(home_folder)) {
        buffer_append(out, text, (size_t)(found - text));
        buffer_add_char(out, '~');
    }
    buffer_add_text(out, text);
}

void trail_add(Trail trail, const char *text) {
    enum { ROOM_FOR_TEXT = LINE_SIZE - 32 };
    if (!*text || !clock_milliseconds) return;
    Buffer hidden = {0};
    text_hide_home(text, &hidden);
    for (text = buffer_text(&hidden); *text; text += *text == '\n') {
        int length = int_min((int32_t)strcspn(text, "\n"), ROOM_FOR_TEXT);
        Line *line = &lines[trail][atomic_fetch_add(&lines_added[trail], 1) % MOST_LINES];
        line->time = clock_milliseconds();
        snprintf(line->text, LINE_SIZE, "%" PRId64 ".%03d %.*s\n", line->time / MILLISECONDS_A_SECOND,
                 (int)(line->time % MILLISECONDS_A_SECOND), length, text);
        text += length;
    }
    buffer_free(&hidden);
}

void trail_each(Trail trail, int64_t milliseconds, void (*visit)(void *context, const char *line), void *context) {
    unsigned end = atomic_load(&lines_added[trail]);
    for (unsigned i = end > MOST_LINES ? end - MOST_LINES : 0; i < end; i++) {
        const Line *line = &lines[trail][i % MOST_LINES];
        if (clock_milliseconds() - line->time <= milliseconds) visit(context, line->text);
    }
}
