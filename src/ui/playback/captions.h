/* What there is to say about a replay, in words. */
#pragma once

#include "ui/playback/playback.h"

enum { MOST_NOTICES = 4 };

/* "Turn 120 of 3400", or "Go to turn 120" for a position at which it does not stand. */
const char *caption_turn(Kit *kit, const Playback *playback, int32_t position);

/* The command that led here, and the one that comes next. */
const char *caption_commands(Kit *kit, const Playback *playback);

/* The marks at a position; "" if it has none. */
const char *caption_marks(Kit *kit, const Playback *playback, int32_t position);

/* Whatever is amiss with the file. Returns how many things are. */
int32_t caption_notices(Kit *kit, const Playback *playback, const char *notices[MOST_NOTICES]);
