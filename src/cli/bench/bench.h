/* Benchmarks: each times real code paths on this thread's processor clock, and prints one line. */
#pragma once

#include "cli/cli.h"

typedef struct Bench {
    Call *call;
    Buffer line;             /* JSON, still open: a benchmark may add fields */
    int64_t *samples;        /* growable: nanoseconds */
    int64_t started_at;      /* of the sample under way */
    const char *replay_path; /* of a winning run, once a benchmark has needed one */
} Bench;

void bench_start(Bench *bench);
void bench_stop(Bench *bench);

/* Each returns false after an error. `size` is a count of enemies, where that means anything. */
bool bench_yardstick(Bench *bench, int32_t size);
bool bench_horde(Bench *bench, int32_t size);
bool bench_flow(Bench *bench, int32_t size);
bool bench_floor(Bench *bench, int32_t size);
bool bench_content(Bench *bench, int32_t size);
bool bench_verify(Bench *bench, int32_t size);
bool bench_seek(Bench *bench, int32_t size);
bool bench_continue(Bench *bench, int32_t size);
