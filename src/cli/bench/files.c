/* Benchmarks of replays and saves, on the first run that the skilled bot wins. */
#include "cli/bench/bench.h"

#include <inttypes.h>

#include "base/os/file.h"
#include "base/os/process.h"
#include "bot/trial.h"
#include "cli/files.h"
#include "cli/json.h"
#include "record/live/save_files.h"

enum { SEEDS_TO_TRY = 100, VERIFIES = 3, SEEKS = 300, SAVES = 12 };

const char *bench_temporary_path(Bench *bench, const char *suffix) {
    return arena_format(&bench->call->arena, "%s/brasswood-bench-%" PRIx64 "%s", os_temporary_folder(),
                        os_unique_number(), suffix);
}

static bool record_a_win(Bench *bench) {
    Call *call = bench->call;
    Defs *defs = content_load(call_content(call), NULL, &call->diagnostics);
    if (!defs) return false;
    Setup setup = {.seed = 1, .mode = defs_find(defs, TABLE_MODE, "run")};
    bool playable = defs_mode(defs, setup.mode)->floors.count > 0;
    while (playable && setup.seed <= SEEDS_TO_TRY &&
           trial_play(defs, setup, POLICY_SKILLED, false).outcome != TRIAL_WON)
        setup.seed++;
    if (!playable || setup.seed > SEEDS_TO_TRY) {
        diagnostics_error(&call->diagnostics, (Origin){0},
                          "the bot wins no run of this content, so there is none to time");
        defs_destroy(defs);
        return false;
    }
    bench->replay_path = bench_temporary_path(bench, ".bwreplay");
    Session *session = session_start(defs, setup, (SessionDesc){.replay_path = bench->replay_path});
    trial_play_session(session, POLICY_SKILLED, false);
    return session_close(session).kind == TROUBLE_NONE;
}

Replay *bench_open_the_win(Bench *bench) {
    return bench->replay_path || record_a_win(bench) ? files_open_replay(bench->call, bench->replay_path) : NULL;
}

bool bench_verify(Bench *bench, int32_t size) {
    (void)size;
    if (!bench->replay_path && !record_a_win(bench)) return false;
    Buffer report = {0};
    bool verified = true;
    for (int32_t i = 0; i < VERIFIES && verified; i++) {
        bench_start(bench);
        Replay *replay = bench_open_the_win(bench);
        verified = replay && replay_verify(replay, &report);
        bench_stop(bench);
        if (verified && i == 0) {
            json_number(&bench->line, "turns", replay_status(replay)->last_turn);
            json_unsigned(&bench->line, "bytes", os_file_size(bench->replay_path));
        }
        replay_close(replay);
    }
    buffer_free(&report);
    return verified;
}

bool bench_seek(Bench *bench, int32_t size) {
    (void)size;
    Replay *replay = bench_open_the_win(bench);
    Rng rng = rng_stream(1, "seeks");
    for (int32_t i = 0; replay && i < SEEKS; i++) {
        int32_t position = rng_between(&rng, 0, replay_status(replay)->step_count);
        bench_start(bench);
        replay_seek(replay, position);
        bench_stop(bench);
    }
    replay_close(replay);
    return replay != NULL;
}

/* Saves from all through the run, each made by taking it over there. */
bool bench_continue(Bench *bench, int32_t size) {
    (void)size;
    Replay *replay = bench_open_the_win(bench);
    Diagnostics *diagnostics = &bench->call->diagnostics;
    bool resumed = replay != NULL;
    for (int32_t i = 1; resumed && i <= SAVES; i++) {
        SessionDesc desc = {.save_path = bench_temporary_path(bench, ".bwsave")};
        replay_seek(replay, (replay_status(replay)->step_count - 1) * i / SAVES);
        session_close(session_take_over(replay, desc, diagnostics));
        bench_start(bench);
        Session *session = session_continue(desc, false, diagnostics);
        bench_stop(bench);
        resumed = session != NULL;
        session_close(session);
        SaveFiles files = save_files(&bench->call->arena, desc.save_path);
        save_files_remove(&files);
        os_remove(files.lock);
    }
    replay_close(replay);
    return resumed;
}
