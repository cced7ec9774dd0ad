#include "little_game.h"

#include <errno.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "record/live/saves.h"

static void flip_byte(const char *path) {
    Buffer bytes = file_read(path);
    bytes.data[bytes.length / 2] ^= 1;
    file_write(path, bytes.data, bytes.length);
    buffer_free(&bytes);
}

TEST(continuing_from_every_phase_gives_the_hashes_of_unbroken_play) {
    SessionDesc files = game_files("phases");
    uint64_t *hashes = game_hashes(NULL);
    Session *session = game_start(NULL, files);
    int32_t resumed[PHASE_COUNT] = {0};
    for (int32_t position = 0; position < arrcount(hashes) - 1; position++) {
        Phase phase = session_world(session)->phase;
        if (phase == PHASE_PLAY ? position % 90 == 0 : resumed[phase] < 4) {
            assert_int_equal(session_close(session).kind, TROUBLE_NONE);
            game_verify(files.save_path);
            session = game_continue(files);
            resumed[phase]++;
        }
        assert_int_equal(session_hash(session), hashes[position]);
        game_play(session, 1);
    }
    assert_int_equal(session_hash(session), arrlast(hashes));
    for (Phase phase = PHASE_PLAY; phase <= PHASE_LEVEL_UP; phase++) assert_true(resumed[phase] > 1);

    assert_int_equal(saves_status(scratch_path("phases/continue.bwsave")).save, FILE_MISSING);
    session_close(session);
    assert_int_equal(saves_status(scratch_path("phases/continue.bwsave")).backup, FILE_MISSING);
    game_verify(files.replay_path);
    Replay *replay = game_open(files.replay_path);
    assert_int_equal(replay_status(replay)->step_count, arrcount(hashes) - 1);
    replay_close(replay);
    arrfree(hashes);
}

TEST(three_picks_and_their_offers_outlast_a_cancel_and_a_quit) {
    SessionDesc files = game_files("picks");
    ContentDesc content = game_content();
    content.scenario_text =
        "map = [\"...\"], knight.at = [0, 0], level-ups = true, place = [{ crystal = 30, at = [1, 0] }]";
    Diagnostics diagnostics = {0};
    Session *session = session_start_scenario(content_load(content, NULL, &diagnostics), NULL, files, &diagnostics);
    session_play(session, (Command){.type = COMMAND_STEP, .direction = DIRECTION_EAST});
    Knight before = session_world(session)->knight;
    session_play(session, (Command){.type = COMMAND_CANCEL});
    session_close(session);
    session = game_continue(files);
    assert_int_equal(session_world(session)->phase, PHASE_LEVEL_UP);
    assert_int_equal(session_world(session)->knight.picks, 3);
    assert_memory_equal(session_world(session)->knight.offers, before.offers, sizeof before.offers);
    session_close(session);
    Replay *replay = game_open(files.replay_path);
    assert_int_equal(replay_status(replay)->step_count, 2); /* both were free actions */
    replay_close(replay);
}

TEST(death_ends_the_save_and_the_fatal_command_is_in_the_replay) {
    SessionDesc files = game_files("death");
    Session *session = game_start("enemies { rat.damage = 500, ogre.damage = 500 }", files);
    game_play(session, 500);
    assert_false(os_exists(files.save_path));
    Replay *replay = game_open(files.replay_path);
    assert_true(replay_seek(replay, INT32_MAX));
    assert_int_equal(replay_world(replay)->phase, PHASE_DEAD);
    assert_false(session_play(session, (Command){.type = COMMAND_WAIT}));
    assert_int_equal(arrcount(session_world(session)->events), 0);
    replay_close(replay);
    session_close(session);
    RunSummary summary;
    assert_int_equal(summary_read(files.replay_path, &summary), FILE_GOOD);
    assert_int_equal(summary.progress.phase, PHASE_DEAD);
    assert_true(strcmp(summary.progress.killer, "rat") == 0 || strcmp(summary.progress.killer, "ogre") == 0);
}

TEST(a_damaged_save_is_kept_and_the_backup_offered) {
    SessionDesc files = game_files("damaged");
    Session *session = game_start(NULL, files);
    game_play(session, 30);
    uint64_t hash = session_hash(session);
    session_close(session);
    flip_byte(files.save_path);
    Buffer damaged = file_read(files.save_path);

    SaveStatus status = saves_status(scratch_path("damaged/continue.bwsave"));
    assert_int_equal(status.save, FILE_DAMAGED);
    assert_int_equal(status.backup, FILE_GOOD);
    assert_int_equal(status.summary.info.seed, GAME_SEED);
    Diagnostics diagnostics = {0};
    assert_null(session_continue(files, false, &diagnostics));
    assert_contains(take_messages(&diagnostics), "continue.bwsave: it is damaged");

    session = session_continue(files, true, &diagnostics);
    require(session);
    assert_int_equal(session_hash(session), hash);
    session_close(session);
    Buffer kept = file_read(scratch_path("damaged/continue.bwsave.unreadable-1"));
    assert_int_equal(kept.length, damaged.length);
    assert_memory_equal(kept.data, damaged.data, kept.length);
    assert_int_equal(saves_status(scratch_path("damaged/continue.bwsave")).save, FILE_GOOD);
    buffer_free(&damaged);
    buffer_free(&kept);
}

TEST(a_save_outlives_its_replay) {
    SessionDesc files = game_files("alone");
    Session *session = game_start(NULL, files);
    game_play(session, 30);
    int32_t turn = session_world(session)->turn;
    session_close(session);
    assert_true(os_remove(files.replay_path));
    files.replay_path = scratch_path("alone/second.bwreplay");
    session_close(game_continue(files));
    session = game_continue((SessionDesc){.save_path = files.save_path});
    assert_contains(session_replay_path(session), "second.bwreplay");
    assert_false(session_info(session)->unscored);
    game_play(session, 10);
    session_close(session);
    game_verify(files.replay_path);
    Replay *replay = game_open(files.replay_path);
    assert_int_equal(replay_status(replay)->first_turn, turn);
    assert_int_equal(replay_status(replay)->step_count, 10);
    replay_close(replay);
}

TEST(two_copies_cannot_damage_each_others_files) {
    SessionDesc files = game_files("two");
    Session *first = game_start(NULL, files);
    game_play(first, 10);
    assert_true(saves_status(scratch_path("two/continue.bwsave")).in_use);
    Diagnostics diagnostics = {0};
    assert_null(session_continue(files, false, &diagnostics));
    assert_contains(take_messages(&diagnostics), "another copy of Brasswood is playing this game");

    Session *second = game_start(NULL, files);
    assert_int_equal(session_take_trouble(second).kind, TROUBLE_SAVE_IN_USE);
    assert_int_equal(session_take_trouble(second).error, EWOULDBLOCK);
    assert_null(session_replay_path(second));
    game_play(second, INT32_MAX);
    assert_int_equal(session_close(second).kind, TROUBLE_NONE);

    uint64_t hash = session_hash(first);
    session_close(first);
    assert_false(saves_status(scratch_path("two/continue.bwsave")).in_use);
    first = game_continue(files);
    assert_int_equal(session_hash(first), hash);
    session_close(first);
    game_verify(files.replay_path);
}

RUN_TESTS(cmocka_unit_test(continuing_from_every_phase_gives_the_hashes_of_unbroken_play),
          cmocka_unit_test(three_picks_and_their_offers_outlast_a_cancel_and_a_quit),
          cmocka_unit_test(death_ends_the_save_and_the_fatal_command_is_in_the_replay),
          cmocka_unit_test(a_damaged_save_is_kept_and_the_backup_offered), cmocka_unit_test(a_save_outlives_its_replay),
          cmocka_unit_test(two_copies_cannot_damage_each_others_files))
