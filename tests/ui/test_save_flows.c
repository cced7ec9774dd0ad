/* Saves as the player meets them: Continue, the backup, a full disk and a second copy of the game. */
#include "support/player.h"

#include <signal.h>
#include <sys/resource.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "bot/bot.h"
#include "sim/state/schema.h"

enum { MOST_COMMANDS = 3000 };
static const char JUNK[] = "half of a save";

static void play_until(Player *player, Policy policy, Phase phase) {
    /* The bot answers prompts itself. */
    while (screen_top(player->ui) != screen_root(player->ui)) screen_close(player->ui, screen_top(player->ui));
    Bot *bot = bot_create(policy, 1);
    for (int32_t i = 0; i < MOST_COMMANDS && player_world(player)->phase != phase; i++)
        game_play(player->ui, bot_decide(bot, player_world(player)));
    bot_destroy(bot);
    assert_int_equal(player_world(player)->phase, phase);
    player_settle(player);
}

/* At the title, with a save and a backup that are both one turn into a run. */
static Player *start_with_a_save(void) {
    Player *player = PLAYER_START("--seed", "1");
    player_tap(player, "Space");
    player_restart(player);
    return player;
}

static const char *save_path(Player *player, const char *suffix) {
    return arena_format(&player->ui->kit.scratch, "%s/saves/continue-run.bwsave%s", player->options.user_folder,
                        suffix);
}

static void spoil(Player *player, const char *suffix) {
    assert_true(os_replace_file(save_path(player, suffix), JUNK, strlen(JUNK)));
    player_restart(player);
}

static void assert_holds_junk(const char *path) {
    Buffer kept = {0};
    assert_true(os_read_file(path, sizeof JUNK, &kept));
    assert_string_equal(kept.data, JUNK);
    buffer_free(&kept);
}

TEST(quitting_in_a_prompt_continues_in_that_prompt) {
    static const struct {
        Phase phase;
        const char *screen;
    } PROMPTS[] = {{PHASE_LEVEL_UP, "level-up"}, {PHASE_DIALOGUE, "dialogue"}, {PHASE_TRAVEL, "travel"}};
    Player *player = PLAYER_START("--seed", "1");
    for (int32_t i = 0; i < COUNT_OF(PROMPTS); i++) {
        play_until(player, POLICY_SKILLED, PROMPTS[i].phase);
        uint64_t hash = world_hash(player_world(player));
        player_restart(player);
        player_choose(player, "Continue");
        player_settle(player);
        assert_screen(player, PROMPTS[i].screen);
        assert_int_equal(world_hash(player_world(player)), hash);
    }
    player_quit(player);
}

TEST(the_offer_of_a_tutorial_does_not_hide_a_saved_run) {
    Player *player = start_with_a_save();
    assert_false(player->ui->profile.tutorial_offered);
    player_tap(player, "Return");
    assert_int_equal(player_world(player)->turn, 1);
    player_quit(player);
}

TEST(a_continued_run_is_scored_and_its_save_goes_when_it_ends) {
    Player *player = start_with_a_save();
    player_choose(player, "Continue");
    play_until(player, POLICY_IDLE, PHASE_DEAD);
    assert_int_equal(profile_count_scores(&player->ui->profile, "run"), 1);
    player_restart(player);
    assert_false(player_sees(player, "Continue"));
    player_quit(player);
}

TEST(a_damaged_save_is_kept_and_its_backup_offered) {
    Player *player = start_with_a_save();
    spoil(player, "");
    assert_sees(player, "The save cannot be read");
    player_choose(player, "New run");
    player_choose(player, "Set out");
    assert_sees(player, "Start afresh?");
    player_tap(player, "Escape");
    player_tap(player, "Escape");
    player_choose(player, "Continue from the backup");
    assert_screen(player, "play");
    assert_int_equal(player_world(player)->turn, 1);
    player_restart(player);
    assert_holds_junk(save_path(player, ".unreadable-1"));
    assert_sees(player, "turn 1.");
    player_quit(player);
}

TEST(a_damaged_save_with_a_damaged_backup_is_explained) {
    Player *player = start_with_a_save();
    spoil(player, "");
    spoil(player, ".backup");
    assert_sees(player, "The save is damaged");
    player_choose(player, "Continue");
    assert_sees(player, "The run cannot be continued");
    player_restart(player);
    assert_holds_junk(save_path(player, ""));
    player_quit(player);
}

TEST(a_full_disk_gives_a_message_and_keeps_the_old_save) {
    Player *player = start_with_a_save();
    player_choose(player, "Continue");

    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, limit.rlim_max});
    player_tap(player, "Space");
    player_tap(player, "Space");
    bool told = player_sees(player, "The game cannot be saved");
    int32_t turn = player_world(player)->turn;
    player_restart(player);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_true(told);
    assert_int_equal(turn, 3);

    player_choose(player, "Continue");
    assert_int_equal(player_world(player)->turn, 1);
    player_quit(player);
}

TEST(a_second_copy_is_told_so_and_leaves_the_save_alone) {
    Player *player = start_with_a_save();
    Diagnostics diagnostics = {0};
    Session *first_copy = session_continue((SessionDesc){.save_path = save_path(player, "")}, false, &diagnostics);
    require(first_copy);
    uint64_t id = session_info(first_copy)->id;

    player_restart(player);
    assert_sees(player, "Another copy of the game");
    player_choose(player, "Continue");
    assert_sees(player, "The run cannot be continued");
    player_tap(player, "Return");
    player_choose(player, "New run");
    player_choose(player, "Set out");
    require(player->ui->game.session);
    assert_sees(player, "recorded but not saved");
    assert_false(session_is_saved(player->ui->game.session));
    player_tap(player, "Escape");
    player_tap(player, "Escape");
    player_choose(player, "Go to the title");
    assert_sees(player, "Give up this run?");
    player_tap(player, "Return");
    assert_screen(player, "pause");
    player_restart(player);

    session_close(first_copy);
    assert_int_equal(saves_status(save_path(player, "")).summary.info.id, id);
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(quitting_in_a_prompt_continues_in_that_prompt),
          cmocka_unit_test(the_offer_of_a_tutorial_does_not_hide_a_saved_run),
          cmocka_unit_test(a_continued_run_is_scored_and_its_save_goes_when_it_ends),
          cmocka_unit_test(a_damaged_save_is_kept_and_its_backup_offered),
          cmocka_unit_test(a_damaged_save_with_a_damaged_backup_is_explained),
          cmocka_unit_test(a_full_disk_gives_a_message_and_keeps_the_old_save),
          cmocka_unit_test(a_second_copy_is_told_so_and_leaves_the_save_alone))
