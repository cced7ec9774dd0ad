/* brasswood-sim bench: the table of benchmarks, and their lines. */
#include "cli/bench/bench.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "base/text/suggest.h"
#include "cli/json.h"

/* Each yardstick runs just before what is measured against it, so that both see the same machine. */
static const Benchmark BENCHMARKS[] = {
    {"yardstick-10k", bench_yardstick, 10000},
    {"horde-10k", bench_horde, 10000},
    {"yardstick-100k", bench_yardstick, 100000},
    {"horde-100k", bench_horde, 100000},
    {"yardstick-flow", bench_yardstick, 0},
    {"flow", bench_flow, 10000},
    {"blaze-256", bench_blaze, 256},
    {"tags-1k", bench_tags, 1000},
    {"preview-2k", bench_preview, 2300},
    {"preview-23k", bench_preview, 23000},
    {"threats", bench_threats, 10000},
    {"search", bench_search, 10000},
    {"bot", bench_bot, 0},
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

Defs *bench_load_scenario(Bench *bench, const char *text) {
    ContentDesc content = call_content(bench->call);
    content.scenario_text = text;
    return content_load(content, NULL, &bench->call->diagnostics);
}

static int ascending(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static void add_percentile(Bench *bench, const char *key, int32_t percent) {
    int32_t count = arrcount(bench->samples);
    json_number(&bench->line, key, (bench->samples[int_min(count * percent / 100, count - 1)] + 500) / 1000);
}

static bool measure(Bench *bench, const Benchmark *benchmark) {
    arrclear(bench->samples);
    buffer_truncate(&bench->line, 0);
    json_open(&bench->line, NULL, '{');
    json_text(&bench->line, "name", benchmark->name);
    if (!benchmark->run(bench, benchmark->size) || !arrcount(bench->samples)) return false;
    qsort(bench->samples, arrlenu(bench->samples), sizeof *bench->samples, ascending);
    add_percentile(bench, "median_us", 50);
    add_percentile(bench, "p99_us", 99);
    add_percentile(bench, "worst_us", 100);
    json_end_line(&bench->line);
    call_print(bench->call, &bench->line);
    fflush(bench->call->out);
    return true;
}

/* "horde" names both horde-10k and horde-100k. */
static bool is_named(const Benchmark *benchmark, const char *wanted) {
    size_t length = strlen(wanted);
    return strncmp(benchmark->name, wanted, length) == 0 &&
           (!benchmark->name[length] || benchmark->name[length] == '-');
}

ExitCode bench_run(Bench bench, const Benchmark *table, int32_t count, const char *wanted, Buffer *complaint) {
    Suggestion suggestion = {.wanted = wanted ? wanted : ""};
    bool found = false, sound = true;
    for (int32_t i = 0; i < count && sound; i++) {
        suggestion_offer(&suggestion, table[i].name);
        if (wanted && !is_named(&table[i], wanted)) continue;
        found = true;
        sound = measure(&bench, &table[i]);
    }
    if (bench.replay_path) os_remove(bench.replay_path);
    buffer_free(&bench.line);
    arrfree(bench.samples);
    if (found) return sound ? EXIT_OK : EXIT_BAD_INPUT;
    buffer_format(complaint, "unknown benchmark '%s'%s", suggestion.wanted,
                  suggestion_text(&suggestion, &bench.call->arena));
    return EXIT_BAD_USAGE;
}

static ExitCode run(Call *call) {
    Buffer complaint = {0};
    ExitCode code = bench_run((Bench){.call = call}, BENCHMARKS, COUNT_OF(BENCHMARKS),
                              call->operands ? call->operands[0] : NULL, &complaint);
    if (complaint.length) call_bad_usage(call, "%s", buffer_text(&complaint));
    buffer_free(&complaint);
    return code;
}

const CliCommand CLI_BENCH = {
    .name = "bench",
    .operands = {"[NAME]"},
    .summary = "Time the core: horde, flow, yardstick, tags, preview, threats, search, bot, floor, content, verify, "
               "seek, continue.",
    .run = run,
};
