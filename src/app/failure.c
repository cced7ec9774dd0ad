#include "app/failure.h"

#include "base/os/process.h"
#include "base/text/utf8.h"
#include "platform/host.h"

/* Not every system's box wraps or scrolls, and its button must stay on the screen. */
enum { MOST_LINES = 20, MOST_COLUMNS = 100 };

void failure_show_unless_seen(const char *text) {
    if (os_is_terminal(stdin) || os_is_terminal(stdout) || os_is_terminal(stderr)) return;
    Buffer shown = {0};
    for (int32_t line = 0, column = 0; *text && line < MOST_LINES;) {
        uint32_t character = column < MOST_COLUMNS ? utf8_next(&text) : '\n';
        utf8_append(&shown, character);
        line += character == '\n';
        column = character == '\n' ? 0 : column + 1;
    }
    if (*text) buffer_add_text(&shown, "...");
    host_show_failure(buffer_text(&shown));
    buffer_free(&shown);
}
