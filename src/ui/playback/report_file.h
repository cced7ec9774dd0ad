/* A bug report: one zip file, which the viewer opens like a replay. docs/replays.md lists what it holds. */
#pragma once

#include "base/text/diagnostics.h"
#include "record/replay/replay.h"

#define REPORT_REPLAY_NAME "replay.bwreplay"

/* Anything may be left out. */
typedef struct Report {
    const Replay *replay;
    int32_t position;
    const char *about; /* HOCON, to which the place in the replay is added */
    const char *settings, *log, *input;
    Buffer screenshot; /* a PNG file */
} Report;

/* Fills the empty `file`. */
void report_pack(const Report *report, Buffer *file);

/* Opens a replay, a save, or the replay in a report. `position` is set to where that was made, or else to -1. NULL,
 * with the reason, on failure. */
Replay *report_or_replay_open(const char *path, int32_t *position, Diagnostics *diagnostics);
