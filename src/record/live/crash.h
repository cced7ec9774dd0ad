/* On a crash or a failed ENSURE, prints where the replay of the game in progress is, and leaves a note from which the
 * next start can make a bug report. The note is all that is safe to write at such a time. */
#pragma once

#include "base/memory/buffer.h"

enum { REPORTED_INPUT_MILLISECONDS = 60000 };

/* Call once, early in main. The program still dies of the same signal, so debuggers and core dumps work. */
void crash_install(void);

/* Sessions and the viewer call this as they open and close. NULL for none. */
void crash_name_replay(const char *path);

/* Where in that replay the viewer stands. Naming a replay sets it to the end. */
void crash_name_position(int32_t position);

/* Where to leave the note, in a folder that exists. Until this is called, or with NULL, none is left. */
void crash_name_note(const char *path);

typedef struct CrashNote {
    const char *replay_path; /* "" if there was none */
    int32_t position;
    const char *log, *input;
    Buffer text; /* holds them, for the caller to free */
} CrashNote;

/* False if there is none. */
bool crash_read_note(const char *path, CrashNote *note);
