/* Renders a score: mixes its notes with pan and reverb, makes music loop seamlessly and sets the loudness. */
#pragma once

#include "synth/score.h"
#include "synth/signal.h"

/* The same score always gives the same samples. They stay below full scale, at the cost of loudness if need be. */
Stereo render_score(const MusicScore *score);

/* The same is the base of a piece. This gives every layer, in balance with it; those that it lacks are empty. */
void render_layers(const MusicScore *score, Stereo layers[SCORE_LAYER_COUNT]);
