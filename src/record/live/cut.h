/* Cutting a scenario out of a replay: the state at one moment, and the commands that followed. */
#pragma once

#include "content/content.h"
#include "record/replay/replay.h"

/* Appends a scenario that starts where the replay stands, needs only the content of `base`, and runs to the
 * replay's end or its next content reload. It is tried out first, and warnings say if it falls short.
 * False if there is an error in `base`. */
bool cut_write(const Replay *replay, ContentDesc base, Buffer *text, Diagnostics *diagnostics);
