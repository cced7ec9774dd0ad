/* brasswood --bench: the game's own benchmarks, in the manner of cli/bench/bench.h. A Bench's context is the Options.
 */
#pragma once

#include "app/app.h"
#include "cli/bench/bench.h"

/* An unknown name is bad usage, told in `complaint`. */
ExitCode bench_game(const Options *options, FILE *out, Buffer *complaint);

/* Building a frame, up to the quads that a back end takes, with this many particles over a horde. */
bool bench_crowd(Bench *bench, int32_t particles);

/* Whole frames of the bot's winning run in one region, counted from 1. */
bool bench_play(Bench *bench, int32_t region);
