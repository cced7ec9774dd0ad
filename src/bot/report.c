/* The report of a study. */
#include "bot/study.h"

#include <stdlib.h>

typedef struct Results {
    const Defs *defs;
    const Trial *trials;
    int32_t count;
    Buffer *text;
} Results;

static int32_t percent(int64_t part, int64_t whole) {
    return whole ? (int32_t)((part * 100 + whole / 2) / whole) : 0;
}

static int ascending(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) - (*(const int32_t *)a < *(const int32_t *)b);
}

/* Appends the spread of the Trial member at `offset`, over the wins or over all trials. */
static void add_spread(const Results *results, const char *label, size_t offset, bool wins_only) {
    int32_t *values = NULL;
    for (const Trial *trial = results->trials; trial < results->trials + results->count; trial++)
        if (!wins_only || trial->outcome == TRIAL_WON) arrput(values, *(const int32_t *)((const char *)trial + offset));
    if (!values) return;
    qsort(values, arrlenu(values), sizeof *values, ascending);
    buffer_format(results->text, "  %-24s %7d %7d %7d\n", label, values[0], values[arrcount(values) / 2],
                  arrlast(values));
    arrfree(values);
}

static void add_outcomes(const Results *results) {
    int32_t outcomes[TRIAL_STUCK + 1] = {0};
    for (int32_t i = 0; i < results->count; i++) outcomes[results->trials[i].outcome]++;
    buffer_format(results->text, "%d runs: %d won (%d%%), %d dead, %d stuck\n\n  %-24s %7s %7s %7s\n", results->count,
                  outcomes[TRIAL_WON], percent(outcomes[TRIAL_WON], results->count), outcomes[TRIAL_DEAD],
                  outcomes[TRIAL_STUCK], "", "least", "median", "most");
    add_spread(results, "turns", offsetof(Trial, turns), false);
    add_spread(results, "turn of the first level", offsetof(Trial, first_level_turn), false);
    add_spread(results, "turns of a win", offsetof(Trial, turns), true);
    add_spread(results, "level of a win", offsetof(Trial, level), true);
    add_spread(results, "kills of a win", offsetof(Trial, kills), true);
    add_spread(results, "most awake in a win", offsetof(Trial, most_awake), true);
}

static void add_deaths_by_floor(const Results *results) {
    int32_t deepest = 0;
    for (int32_t i = 0; i < results->count; i++) deepest = int_max(deepest, results->trials[i].floor);
    buffer_add_text(results->text, "\nDeaths by floor\n ");
    for (int32_t floor = 1; floor <= deepest; floor++) {
        int32_t deaths = 0;
        for (int32_t i = 0; i < results->count; i++)
            deaths += results->trials[i].outcome == TRIAL_DEAD && results->trials[i].floor == floor;
        buffer_format(results->text, " %d: %d%s", floor, deaths, floor < deepest ? "," : "\n");
    }
}

static void add_deaths_by(const Results *results, TableId table) {
    for (Ref ref = 1; ref <= defs_count(results->defs, table); ref++) {
        int32_t deaths = 0;
        for (const Trial *trial = results->trials; trial < results->trials + results->count; trial++)
            deaths += trial->outcome == TRIAL_DEAD &&
                      cause_head(results->defs, trial->killer) == defs_head(results->defs, table, ref);
        if (deaths) buffer_format(results->text, "  %-24s %7d\n", defs_head(results->defs, table, ref)->id, deaths);
    }
}

static void add_picks(const Results *results, TableId table, const char *title) {
    buffer_format(results->text, "\n%-26s %7s %7s\n", title, "picked", "won");
    for (Ref ref = 1; ref <= defs_count(results->defs, table); ref++) {
        int32_t picked = 0, won = 0;
        for (const Trial *trial = results->trials; trial < results->trials + results->count; trial++) {
            const Ref *picks = table == TABLE_GIFT ? trial->gifts : trial->relics;
            for (int32_t i = 0; i < (table == TABLE_GIFT ? trial->gift_count : trial->relic_count); i++) {
                picked += picks[i] == ref;
                won += picks[i] == ref && trial->outcome == TRIAL_WON;
            }
        }
        buffer_format(results->text, "  %-24s %6d%% %6d%%\n", defs_head(results->defs, table, ref)->id,
                      percent(picked, results->count), percent(won, picked));
    }
}

static void add_task(const Results *results, Ref task) {
    int32_t ended = 0, done = 0, deaths = 0;
    int64_t turns = 0;
    for (const Trial *trial = results->trials; trial < results->trials + results->count; trial++) {
        deaths += trial->outcome == TRIAL_DEAD && trial->task == task;
        for (const TrialTask *one = trial->tasks; one < trial->tasks + trial->task_count; one++) {
            if (one->task != task) continue;
            ended++;
            done += one->done;
            turns += one->turns;
        }
    }
    if (ended || deaths)
        buffer_format(results->text, "  %-24s %7d %7d %7d %7d\n", defs_task(results->defs, task)->head.id, done,
                      ended - done, deaths, (int32_t)(turns / int_max(1, ended)));
}

static void add_share(const Results *results, const char *label, int64_t part, int64_t whole) {
    buffer_format(results->text, "  %-24s %6d%%\n", label, percent(part, whole));
}

static void add_pace(const Results *results) {
    Pace pace = {0};
    for (int32_t i = 0; i < results->count; i++) pace_add(&pace, &results->trials[i].pace);
    buffer_format(results->text, "\nPace\n  %-24s %7d\n", "enemies on screen", pace_median_crowd(&pace));
    add_share(results, "empty screen", pace.looks_by_crowd[0], pace.looks);
    add_share(results, "turns with no blow", pace.quiet_turns, pace.turns);
    add_share(results, "nearly full health", pace.healthy_looks, pace.looks);
    add_share(results, "killed by other enemies", pace.kills_by_the_horde, pace.kills);
    add_share(results, "harm by throws and zaps", pace.harm_by_shots, pace.harm);
}

void study_report(const Defs *defs, const Trial *trials, int32_t count, Buffer *text) {
    Results results = {defs, trials, count, text};
    add_outcomes(&results);
    add_pace(&results);
    add_deaths_by_floor(&results);
    buffer_add_text(text, "\nDeaths by cause\n");
    add_deaths_by(&results, TABLE_ENEMY);
    add_deaths_by(&results, TABLE_HAZARD);
    add_deaths_by(&results, TABLE_TERRAIN);
    add_deaths_by(&results, TABLE_PROP);
    buffer_format(text, "\n%-26s %7s %7s %7s %7s\n", "Tasks", "done", "failed", "deaths", "turns");
    for (Ref task = 1; task <= defs_count(defs, TABLE_TASK); task++) add_task(&results, task);
    add_picks(&results, TABLE_GIFT, "Gifts");
    add_picks(&results, TABLE_RELIC, "Relics");
}
