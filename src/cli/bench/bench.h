/* Benchmarks: each times real code paths on this thread's processor clock, and prints one line. */
#pragma once

#include "cli/cli.h"
#include "record/replay/replay.h"

typedef struct Bench {
    Call *call;
    Buffer line;             /* JSON, still open: a benchmark may add fields */
    int64_t *samples;        /* growable: nanoseconds */
    int64_t started_at;      /* of the sample under way */
    const char *replay_path; /* of a winning run, once a benchmark has needed one */
    const void *context;     /* for the benchmarks of one table */
} Bench;

typedef struct Benchmark {
    const char *name;
    bool (*run)(Bench *bench, int32_t size);
    int32_t size;
} Benchmark;

/* Runs the benchmark that is `wanted`, or all for NULL. An unknown name is bad usage, told in `complaint`. */
ExitCode bench_run(Bench bench, const Benchmark *table, int32_t count, const char *wanted, Buffer *complaint);

void bench_start(Bench *bench);
void bench_stop(Bench *bench);

/* The shipped content with this scenario over it. NULL after an error. */
Defs *bench_load_scenario(Bench *bench, const char *text);

/* The first run that the skilled bot wins. NULL after an error. */
Replay *bench_open_the_win(Bench *bench);
const char *bench_temporary_path(Bench *bench, const char *suffix);

/* Each returns false after an error. `size` is a count of enemies, where that means anything. */
bool bench_yardstick(Bench *bench, int32_t size);
bool bench_horde(Bench *bench, int32_t size);
bool bench_flow(Bench *bench, int32_t size);
bool bench_blaze(Bench *bench, int32_t side);
bool bench_floor(Bench *bench, int32_t size);
bool bench_content(Bench *bench, int32_t size);
bool bench_tags(Bench *bench, int32_t size);
bool bench_preview(Bench *bench, int32_t size);
bool bench_threats(Bench *bench, int32_t size);
bool bench_search(Bench *bench, int32_t size);
bool bench_bot(Bench *bench, int32_t size);
bool bench_verify(Bench *bench, int32_t size);
bool bench_seek(Bench *bench, int32_t size);
bool bench_continue(Bench *bench, int32_t size);
