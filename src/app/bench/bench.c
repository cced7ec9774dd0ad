#include "app/bench/bench.h"

static const Benchmark BENCHMARKS[] = {
    {"play-1", bench_play, 1}, {"play-2", bench_play, 2},    {"play-3", bench_play, 3},
    {"play-4", bench_play, 4}, {"crowd", bench_crowd, 5000},
};

ExitCode bench_game(const Options *options, FILE *out, Buffer *complaint) {
    Call call = {.out = out, .err = stderr, .mods = options->mods};
    ExitCode code = bench_run((Bench){.call = &call, .context = options}, BENCHMARKS, COUNT_OF(BENCHMARKS),
                              options->bench_name, complaint);
    diagnostics_print(&call.diagnostics, call.err);
    diagnostics_free(&call.diagnostics);
    arena_free(&call.arena);
    return code;
}
