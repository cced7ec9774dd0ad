/* brasswood-sim bench: the table of benchmarks, and their lines. */
#include "cli/bench/bench.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/os_file.h"
#include "base/os_process.h"
#include "base/suggest.h"
#include "cli/json.h"

typedef struct Benchmark {
    const char *name;
    bool (*run)(Bench *bench, int32_t size);
    int32_t size;
} Benchmark;

/* Each yardstick runs just before what is measured against it, so that both see the same machine. */
static const Benchmark BENCHMARKS[] = {
    {"yardstick-10k", bench_yardstick, 10000},
    {"horde-10k", bench_horde, 10000},
    {"yardstick-100k", bench_yardstick, 100000},
    {"horde-100k", bench_horde, 100000},
    {"yardstick-flow", bench_yardstick, 0},
    {"flow", bench_flow, 10000},
    {"floor", bench_floor, 0},
    {"content", bench_content, 0},
    {"verify", bench_verify, 0},
    {"seek", bench_seek, 0},
    {"continue", bench_continue, 0},
};

void bench_start(Bench *bench) {
    bench->started_at = os_thread_nanoseconds();
}

void bench_stop(Bench *bench) {
    int64_t took = os_thread_nanoseconds() - bench->started_at;
    arrput(bench->samples, took);
}

static int ascending(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static bool measure(Bench *bench, const Benchmark *benchmark) {
    arrclear(bench->samples);
    buffer_truncate(&bench->line, 0);
    json_open(&bench->line, NULL, '{');
    json_text(&bench->line, "name", benchmark->name);
    if (!benchmark->run(bench, benchmark->size) || !arrcount(bench->samples)) return false;
    qsort(bench->samples, arrlenu(bench->samples), sizeof *bench->samples, ascending);
    json_number(&bench->line, "median_us", (bench->samples[arrcount(bench->samples) / 2] + 500) / 1000);
    json_number(&bench->line, "worst_us", (arrlast(bench->samples) + 500) / 1000);
    json_end_line(&bench->line);
    call_print(bench->call, &bench->line);
    fflush(bench->call->out);
    return true;
}

static ExitCode run(Call *call) {
    const char *wanted = call->operands[0];
    Bench bench = {.call = call};
    Suggestion suggestion = {.wanted = wanted ? wanted : ""};
    bool found = false, sound = true;
    for (int32_t i = 0; i < COUNT_OF(BENCHMARKS) && sound; i++) {
        suggestion_offer(&suggestion, BENCHMARKS[i].name);
        if (wanted && strcmp(wanted, BENCHMARKS[i].name) != 0) continue;
        found = true;
        sound = measure(&bench, &BENCHMARKS[i]);
    }
    if (bench.replay_path) os_remove(bench.replay_path);
    buffer_free(&bench.line);
    arrfree(bench.samples);
    if (!found)
        return call_bad_usage(call, "unknown benchmark '%s'%s", suggestion.wanted,
                              suggestion_text(&suggestion, &call->arena));
    return sound ? EXIT_OK : EXIT_BAD_INPUT;
}

const CliCommand CLI_BENCH = {
    .name = "bench",
    .operands = {"[NAME]"},
    .summary = "Time the core: horde-10k, horde-100k, flow, their yardsticks, floor, content, verify, seek, continue.",
    .run = run,
};
