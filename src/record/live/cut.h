/* Cutting a scenario out of a replay: the state at one moment, and the commands that followed. */
#pragma once

#include "content/content.h"
#include "record/replay/replay.h"

/* For `end`: past the last step, which takes in a command that never returned. */
enum { CUT_TO_THE_END = INT32_MAX };

/* Appends a scenario that starts where the replay stands, needs only the content of `base`, and runs to the
 * position `end` or the next content reload. It is tried out first, and warnings say if it falls short.
 * False if there is an error in `base`. */
bool cut_write(const Replay *replay, int32_t end, ContentDesc base, Buffer *text, Diagnostics *diagnostics);
