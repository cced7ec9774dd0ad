#include "recordings.h"

#include "base/os/os.h"
#include "record/live/store.h"
#include "sim/state/schema.h"
#include "support/stage.h"

#define SLAIN                                                                                                          \
    CORRIDOR                                                                                                           \
    "seed = 77\nknight.hp = 1\nplace = [{ enemy = cog-rat, at = [2, 1] }]\ncommands = [wait, wait, wait, wait]\n"

static Player *open_list(const char *folder) {
    Player *player = PLAYER_START("--windowed");
    player->options.user_folder = scratch_path(folder);
    player_restart(player);
    player_choose(player, "Replays");
    assert_screen(player, "runs");
    return player;
}

TEST(an_empty_list_says_so) {
    Player *player = open_list("empty");
    assert_sees(player, "Nothing yet");
    by_pad(player, INPUT_CONFIRM);
    by_pad(player, INPUT_ALTERNATE);
    by_pad(player, INPUT_CANCEL);
    assert_screen(player, "title");
    leave(player);
}

TEST(a_death_by_the_ground_is_named) {
    recording_of_scenario("pool/replays/a.bwreplay",
                          CORRIDOR "knight.hp = 1, place = [{ terrain = boiling-pool, at = [2, 1] }], commands = [e]");
    Player *player = open_list("pool");
    assert_sees(player, "ended by Boiling pool");
    leave(player);
}

TEST(a_run_is_summed_up_kept_and_watched) {
    recording_of_scenario("one/replays/a.bwreplay", SLAIN);
    const char *marker = scratch_path("one/replays/a.bwreplay.keep");
    Player *player = open_list("one");
    assert_sees(player, "ended by cog rat");
    assert_row(player, "Seed", "77");

    by_pad(player, INPUT_ALTERNATE);
    assert_true(os_exists(marker));
    assert_sees(player, "Kept");
    click_text(player, "Stop keeping");
    assert_false(os_exists(marker));

    by_key(player, INPUT_CONFIRM);
    assert_screen(player, "viewer");
    assert_true(watched(player)->playing);
    by_key(player, INPUT_CANCEL);
    player_choose(player, "Leave");
    assert_screen(player, "runs");
    leave(player);
}

TEST(a_damaged_file_is_listed_explained_and_left_alone) {
    const char *path = scratch_file("bad/replays/a.bwreplay", "this was never a replay");
    uint64_t stamp = os_file_stamp(path);
    Player *player = open_list("bad");
    assert_sees(player, "A damaged file");
    by_key(player, INPUT_CONFIRM);
    assert_sees(player, "The replay cannot be opened");
    by_key(player, INPUT_CONFIRM);
    assert_screen(player, "runs");
    leave(player);
    assert_int_equal(os_file_stamp(path), stamp);
}

TEST(a_new_game_prunes_old_recordings_but_not_one_that_was_kept) {
    Arena arena = {0};
    const char *sample = recording_of_scenario("sample.bwreplay", SLAIN), *paths[STORE_MAX_REPLAYS + 2];
    for (int32_t i = 0; i < COUNT_OF(paths); i++)
        paths[i] =
            recording_copy(sample, arena_format(&arena, "full/replays/20200101-0000%02d.000000-0.bwreplay", i), 100);
    Player *player = open_list("full");
    by_pad(player, INPUT_LAST);
    by_pad(player, INPUT_ALTERNATE);
    by_pad(player, INPUT_CANCEL);
    player_choose(player, "New run");
    player_choose(player, "Set out");
    leave(player);
    for (int32_t i = 0; i < COUNT_OF(paths); i++) assert_int_equal(os_exists(paths[i]), i != 1 && i != 2);
    arena_free(&arena);
}

TEST(the_end_screen_leads_to_the_whole_replay) {
    Player *player = player_start_scenario(SLAIN);
    player_settle(player);
    uint64_t hash = world_hash(game_world(&player->ui->game));
    player_choose(player, "Watch the replay");
    assert_screen(player, "viewer");
    by_key(player, INPUT_LAST);
    assert_int_equal(world_hash(replay_world(watched(player)->replay)), hash);
    assert_false(replay_status(watched(player)->replay)->cut_off);
    leave(player);
}

RUN_TESTS(cmocka_unit_test(an_empty_list_says_so), cmocka_unit_test(a_death_by_the_ground_is_named),
          cmocka_unit_test(a_run_is_summed_up_kept_and_watched),
          cmocka_unit_test(a_damaged_file_is_listed_explained_and_left_alone),
          cmocka_unit_test(a_new_game_prunes_old_recordings_but_not_one_that_was_kept),
          cmocka_unit_test(the_end_screen_leads_to_the_whole_replay))
