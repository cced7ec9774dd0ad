/* The sound of a room: eight delay lines that feed each other, losing the high notes first. */
#pragma once

#include "synth/signal.h"

/* Adds the reverberation of `input`, which dies away in `seconds`, to an output of the same length. */
void reverb_add(Stereo output, Signal input, float seconds);
