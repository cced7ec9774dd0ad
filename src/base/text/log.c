#include "base/text/log.h"

#include <stdlib.h>

#include "base/text/trail.h"
#include "base/text/utf8.h"

static void print_line(FILE *stream, const char *text) {
    Buffer line = {0};
    while (*text) utf8_append(&line, utf8_harmless(utf8_next(&text)));
    fprintf(stream, "%s\n", buffer_text(&line));
    buffer_free(&line);
}

void log_complaint(FILE *stream, const char *program, const char *text) {
    fprintf(stream, "%s: ", program);
    print_line(stream, text);
    trail_add(TRAIL_LOG, text);
}

bool log_enabled(void) {
    const char *setting = getenv("BRASSWOOD_LOG");
    return setting && *setting;
}

void log_debug(const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    if (log_enabled()) print_line(stderr, buffer_text(&text));
    trail_add(TRAIL_LOG, buffer_text(&text));
    buffer_free(&text);
}
