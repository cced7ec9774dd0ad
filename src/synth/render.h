/* Renders a score: mixes its notes with pan and reverb, makes music loop seamlessly and sets the loudness. */
#pragma once

#include "synth/score.h"
#include "synth/signal.h"

/* The same score always gives the same samples. They stay below full scale, at the cost of loudness if need be. */
Stereo render_score(const MusicScore *score);
