#include "little_game.h"

#include "base/os/os.h"
#include "record/live/saves.h"
#include "record/live/store.h"

/* Accents, spaces and another script. */
static const char FOLDER[] = "Donn\xc3\xa9"
                             "es de l'ours \xe7\x86\x8a";

TEST(runs_are_listed_newest_first_with_their_summaries) {
    Arena arena = {0};
    const char *folder = scratch_path(FOLDER);
    assert_null(store_list(&arena, folder));
    Session *won = game_start(NULL, (SessionDesc){.replay_path = store_new_replay(&arena, folder), .label = "a\x1b[m"});
    game_play(won, INT32_MAX);
    Knight knight = session_world(won)->knight;
    session_close(won);
    Session *live = game_start(NULL, (SessionDesc){.replay_path = store_new_replay(&arena, folder)});
    game_play(live, 10);

    StoredRun *runs = store_list(&arena, folder);
    require(arrcount(runs) == 2);
    assert_int_equal(runs[0].summary.progress.turn, session_world(live)->turn);
    assert_int_equal(runs[0].summary.progress.phase, PHASE_PLAY);
    const RunSummary *summary = &runs[1].summary;
    assert_int_equal(summary->info.seed, GAME_SEED);
    assert_string_equal(summary->info.mode, "run");
    assert_string_equal(summary->info.label, "a\xef\xbf\xbd[m");
    assert_int_equal(summary->progress.phase, PHASE_WON);
    assert_int_equal(summary->progress.floor, 3);
    assert_int_equal(summary->progress.level, knight.level);
    assert_int_equal(summary->progress.kills, knight.kills);
    assert_string_equal(summary->progress.region, "mossy-verge");
    session_close(live);
    arrfree(runs);
    arena_free(&arena);
}

TEST(pruning_takes_only_the_oldest_automatic_recordings) {
    Arena arena = {0};
    const char *folder = scratch_path("pruned");
    const char *kept = store_new_replay(&arena, folder), *saved = store_new_replay(&arena, folder);
    const char *live = store_new_replay(&arena, folder), *damaged = store_new_replay(&arena, folder);
    const char *named = scratch_path("pruned/replays/1 my best.bwreplay");
    Buffer bytes = file_read(game_record("model", NULL, 3));
    file_write(kept, bytes.data, bytes.length);
    file_write(named, bytes.data, bytes.length);
    file_write(damaged, "?", 1);
    assert_true(store_keep(kept, true));
    session_close(
        game_start(NULL, (SessionDesc){.replay_path = saved, .save_path = saves_path(&arena, folder, "run")}));
    Session *session = game_start(NULL, (SessionDesc){.replay_path = live});

    const char *paths[STORE_MAX_REPLAYS + 3];
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        paths[i] = store_new_replay(&arena, folder);
        file_write(paths[i], bytes.data, bytes.length);
    }
    for (int32_t i = 0; i < COUNT_OF(paths); i++) assert_int_equal(os_exists(paths[i]), i >= 3);
    assert_true(os_exists(kept) && os_exists(saved) && os_exists(live) && os_exists(damaged) && os_exists(named));

    session_close(session);
    assert_true(store_keep(kept, false));
    store_prune(folder);
    assert_false(os_exists(kept) || os_exists(live));
    buffer_free(&bytes);
    arena_free(&arena);
}

TEST(pruning_spares_the_newest_when_the_clock_has_been_set_back) {
    Arena arena = {0};
    const char *folder = scratch_path("set back"), *paths[3];
    Buffer bytes = file_read(game_record("model", NULL, 3));
    assert_true(os_make_folders(scratch_path("set back/replays")));
    for (int32_t i = 0; i < STORE_MAX_REPLAYS; i++)
        file_write(arena_format(&arena, "%s/replays/29991231-235959.9999%d-0000.bwreplay", folder, 50 + i), bytes.data,
                   bytes.length);
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        paths[i] = store_new_replay(&arena, folder);
        file_write(paths[i], bytes.data, bytes.length);
    }
    StoredRun *runs = store_list(&arena, folder);
    require(arrcount(runs) == STORE_MAX_REPLAYS);
    for (int32_t i = 0; i < COUNT_OF(paths); i++) assert_string_equal(runs[i].path, paths[COUNT_OF(paths) - 1 - i]);
    arrfree(runs);
    buffer_free(&bytes);
    arena_free(&arena);
}

RUN_TESTS(cmocka_unit_test(pruning_spares_the_newest_when_the_clock_has_been_set_back),
          cmocka_unit_test(runs_are_listed_newest_first_with_their_summaries),
          cmocka_unit_test(pruning_takes_only_the_oldest_automatic_recordings))
