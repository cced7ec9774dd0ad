/* Input as it arrived, before any binding, noted for a bug report. */
#pragma once

#include "platform/input/pads.h"

/* The mouse's movements are thinned out. `last_motion` is when one was last noted. */
void raw_trail_note_event(const SDL_Event *event, double now, double *last_motion);
void raw_trail_note_pad(const PadChange *change);
