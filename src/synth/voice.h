/* Plays one note on a patch: oscillators, plucked strings, noise, filters and envelopes. */
#pragma once

#include "synth/patch.h"
#include "synth/signal.h"

/* How long a note held for `seconds` goes on sounding, in frames. */
int32_t voice_length(const Patch *patch, float seconds);

/* `pitch` is a MIDI note number. Every note has a signal_loudness of 1, so gains in a score mean what they say. */
Signal voice_render(const Patch *patch, float pitch, float seconds);
