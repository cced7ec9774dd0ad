/* What has lately happened, kept for a bug report. Each trail is a fixed ring of lines, so that it can be read even
 * after a crash has ruined the heap. Any thread may add to one. */
#pragma once

#include "base/memory/buffer.h"

typedef enum Trail { TRAIL_LOG, TRAIL_INPUT, TRAIL_COUNT } Trail;

/* Until this is called nothing is kept. `home` is the user's home folder, which often holds their name, or "". */
void trail_start(const char *home, int64_t (*milliseconds)(void));

/* Adds each line of the text, with the time, and with the home folder hidden. */
void trail_add(Trail trail, const char *text);

/* Visits the lines that were added in so many milliseconds before now, oldest first. Each ends with a newline. */
void trail_each(Trail trail, int64_t milliseconds, void (*visit)(void *context, const char *line), void *context);

/* Appends the text with "~" for each mention of the home folder. */
void text_hide_home(const char *text, Buffer *out);
