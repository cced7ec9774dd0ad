/* brasswood-sim bot: whole games, played by code. */
#include <string.h>

#include "base/os/process.h"
#include "base/text/suggest.h"
#include "bot/study.h"
#include "cli/files.h"
#include "cli/json.h"
#include "defs/playable.h"

enum { RUN_LIMIT = 1000000 };

typedef struct Progress {
    Call *call;
    const char *hero; /* NULL in a mode that takes none */
    int32_t runs;
    bool any_fault;
} Progress;

static void print_trial(void *context, const Trial *trial, int32_t done) {
    Progress *progress = context;
    Call *call = progress->call;
    Buffer line = {0};
    json_open(&line, NULL, '{');
    json_unsigned(&line, "seed", trial->seed);
    json_text(&line, "outcome", TRIAL_OUTCOME_NAMES[trial->outcome]);
    json_number(&line, "floor", trial->floor);
    json_number(&line, "turns", trial->turns);
    json_number(&line, "level", trial->level);
    json_hash(&line, "hash", trial->hash);
    json_number(&line, "kills", trial->kills);
    json_number(&line, "most-awake", trial->most_awake);
    if (progress->hero) json_text(&line, "hero", progress->hero);
    if (trial->fault) json_text(&line, "fault", trial->fault);
    json_end_line(&line);
    progress->any_fault |= trial->fault != NULL;

    call_hide_progress(call);
    call_print(call, &line);
    fflush(call->out);
    buffer_format(&line, "%d/%d", done, progress->runs);
    if (done < progress->runs) call_show_progress(call, done, progress->runs, line.data);
    buffer_free(&line);
}

static bool read_policy(Call *call, Policy *policy) {
    const char *name = call_option(call, "--policy");
    for (*policy = 0; *policy < POLICY_COUNT; ++*policy)
        if (!name || strcmp(name, POLICY_NAMES[*policy]) == 0) return true;
    call_bad_usage(
        call, "unknown policy '%s'; there are skilled, casual, rush, packless, linger, camp, random and idle", name);
    return false;
}

static bool read_ref(Call *call, const Defs *defs, TableId table, const char *id, Ref *ref) {
    *ref = id ? defs_find(defs, table, id) : 0;
    if (defs_head(defs, table, *ref)->left_out) {
        call_bad_usage(call, "the %s '%s' needs something that a mod has removed", defs_table_noun(table), id);
        return false;
    }
    if (*ref || !id) return true;
    Suggestion suggestion = {.wanted = id};
    for (Ref other = 1; other <= defs_count(defs, table); other++)
        suggestion_offer(&suggestion, defs_head(defs, table, other)->id);
    call_bad_usage(call, "unknown %s '%s'%s", defs_table_noun(table), id, suggestion_text(&suggestion, &call->arena));
    return false;
}

static bool read_roads(Call *call, const Defs *defs, Ref roads[FORCED_ROAD_LIMIT]) {
    const char *rest = call_option(call, "--road");
    for (int32_t count = 0; rest; count++) {
        if (count == FORCED_ROAD_LIMIT) {
            call_bad_usage(call, "--road takes at most %d roads", FORCED_ROAD_LIMIT);
            return false;
        }
        int length = (int)strcspn(rest, ",");
        const char *id = arena_format(&call->arena, "%.*s", length, rest);
        if (!read_ref(call, defs, TABLE_ROAD, id, &roads[count])) return false;
        for (int32_t i = 0; i < count; i++) {
            if (defs_road(defs, roads[i])->fork != defs_road(defs, roads[count])->fork) continue;
            call_bad_usage(call, "'%s' and '%s' are roads of one fork", defs_road(defs, roads[i])->head.id, id);
            return false;
        }
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    return true;
}

static bool read_setup(Call *call, const Defs *defs, Setup *setup) {
    const char *mode = call_option(call, "--mode");
    /* A daily game is a run whose seed comes from the date, and here the seed is given. */
    if (!mode || strcmp(mode, DAILY_RUN) == 0) mode = DEFAULT_MODE;
    setup->mode = mode_find_playable(defs, mode);
    if (!setup->mode) {
        call_bad_usage(call, "--mode takes %s, not '%s'", mode_choices(defs, &call->arena), mode);
        return false;
    }
    if (!read_roads(call, defs, setup->forced_roads)) return false;
    uint64_t rung = 0;
    if (!read_ref(call, defs, TABLE_HERO, call_option(call, "--hero"), &setup->hero) ||
        !call_number(call, "--rung", 0, (uint64_t)defs_count(defs, TABLE_RUNG), &rung))
        return false;
    if (setup->hero && !defs_mode(defs, setup->mode)->takes_heroes) {
        call_bad_usage(call, "the mode '%s' takes no --hero", mode);
        return false;
    }
    if (!setup->hero) setup->hero = mode_default_hero(defs, setup->mode);
    setup->rung = (Ref)rung;
    return read_ref(call, defs, TABLE_TWIST, call_option(call, "--twist"), &setup->twist) &&
           read_ref(call, defs, TABLE_DIFFICULTY, call_option(call, "--difficulty"), &setup->difficulty) &&
           read_ref(call, defs, TABLE_GIFT, call_option(call, "--ban"), &setup->banned_gift) &&
           read_ref(call, defs, TABLE_GIFT, call_option(call, "--first"), &setup->first_gift);
}

/* The session takes the definitions. */
static ExitCode play_recorded(Call *call, Defs *defs, const StudyDesc *desc) {
    Session *session =
        session_start(defs, desc->setup, (SessionDesc){.replay_path = call_option(call, "--record"), .unscored = true});
    Trial trial = trial_play_session(session, desc->policy, desc->check);
    print_trial(desc->context, &trial, 1);
    return files_close_session(call, session);
}

static void play_many(Call *call, const StudyDesc *desc) {
    Trial *trials = memory_alloc((size_t)desc->runs, sizeof *trials);
    study_run(*desc, trials);
    Buffer report = {0};
    if (desc->runs > 1) study_report(desc->defs, trials, desc->runs, &report);
    fputs(buffer_text(&report), call->err);
    buffer_free(&report);
    memory_free(trials);
}

static ExitCode run(Call *call) {
    Progress progress = {.call = call};
    StudyDesc desc = {.check = call_option(call, "--check") != NULL, .finished = print_trial, .context = &progress};
    uint64_t runs = 1, jobs = (uint64_t)os_processor_count();
    if (!call_number(call, "--seed", 0, UINT64_MAX, &desc.setup.seed) ||
        !call_number(call, "--runs", 1, RUN_LIMIT, &runs) || !call_number(call, "--jobs", 1, STUDY_JOB_LIMIT, &jobs) ||
        !read_policy(call, &desc.policy))
        return EXIT_BAD_USAGE;
    if (runs > 1 && call_option(call, "--record")) return call_bad_usage(call, "--record takes one run");
    desc.runs = progress.runs = (int32_t)runs;
    desc.jobs = (int32_t)jobs;

    Defs *defs = content_load(call_content(call), NULL, &call->diagnostics);
    if (!defs) return EXIT_BAD_INPUT;
    desc.defs = defs;
    ExitCode code = read_setup(call, defs, &desc.setup) ? EXIT_OK : EXIT_BAD_USAGE;
    progress.hero = desc.setup.hero ? defs_hero(defs, desc.setup.hero)->head.id : NULL;
    if (code == EXIT_OK && call_option(call, "--record")) {
        code = play_recorded(call, defs, &desc);
    } else {
        if (code == EXIT_OK) play_many(call, &desc);
        defs_destroy(defs);
    }
    return progress.any_fault ? EXIT_BAD_INPUT : code;
}

const CliCommand CLI_BOT = {
    .name = "bot",
    .options =
        {
            {.name = "--seed", .value = "N", .required = true},
            {.name = "--runs", .value = "K"},
            {.name = "--policy", .value = "P"},
            {.name = "--mode", .value = "M"},
            {.name = "--hero", .value = "ID"},
            {.name = "--rung", .value = "N"},
            {.name = "--twist", .value = "ID"},
            {.name = "--record", .value = "FILE"},
            {.name = "--difficulty", .value = "D"},
            {.name = "--ban", .value = "GIFT"},
            {.name = "--first", .value = "GIFT"},
            {.name = "--road", .value = "ROAD,..."},
            {.name = "--jobs", .value = "J"},
            {.name = "--check"},
        },
    .summary = "Let a bot play: skilled, casual, rush, packless, linger, camp, random or idle. A line a run, and a "
               "report on standard error.",
    .run = run,
};
