/* What carries over from run to run: heroes that open, the ladder, the daily run and the history. */
#include "support/player.h"

#include "sim/state/schema.h"
#include "ui/game/daily.h"
#include "ui/game/deeds.h"
#include "ui/records/deed_row.h"

static const char *hero_of(const Player *player) {
    const World *world = player_world(player);
    return defs_hero(world->defs, world->setup.hero)->head.id;
}

static void lose_and_see_results(Player *player) {
    player_lose(player);
    player_settle(player);
    assert_screen(player, "end");
}

static void set_out(Player *player) {
    player_choose(player, "Set out");
    player_tap(player, "Escape");
    assert_screen(player, "play");
}

static Ref hero_named(const Player *player, const char *id) {
    return defs_find(player->ui->library.defs, TABLE_HERO, id);
}

TEST(the_first_run_opens_a_hero_who_is_then_remembered) {
    Player *player = player_start_at_title();
    player_choose(player, "New run");
    player_tap(player, "Right");
    assert_sees(player, "Finish a run, won or lost.");
    player_tap(player, "Return");
    assert_screen(player, "new-run");
    player_tap(player, "Left");
    set_out(player);
    assert_string_equal(hero_of(player), "bramble");
    assert_false(world_is_open(player_world(player), TABLE_HERO, hero_named(player, "tusk")));
    lose_and_see_results(player);
    assert_sees(player, "Opened a hero, Dame Tusk.");

    player_restart(player);
    player_choose(player, "New run");
    player_tap(player, "Right");
    set_out(player);
    lose_and_see_results(player);
    assert_false(player_sees(player, "Opened a hero"));
    player_restart(player);
    player_choose(player, "New run");
    set_out(player);
    assert_string_equal(hero_of(player), "tusk");
    player_quit(player);
}

TEST(the_results_tell_of_what_was_earned_and_then_of_what_is_nearest) {
    Player *player = player_start_at_title();
    const Defs *defs = player->ui->library.defs;
    Ref old = defs_find(defs, TABLE_DEED, "first-steps"), earned = defs_find(defs, TABLE_DEED, "nosy");
    Ref near = defs_find(defs, TABLE_DEED, "lumberjack"), far = defs_find(defs, TABLE_DEED, "odd-jobs");
    profile_advance_deed(&player->ui->profile, defs_deed(defs, old), 1, 1);
    profile_advance_deed(&player->ui->profile, defs_deed(defs, far), 2, 4);
    profile_advance_deed(&player->ui->profile, defs_deed(defs, near), 1, 4);
    profile_advance_deed(&player->ui->profile, defs_deed(defs, earned), 2, 12);
    Ref *told = deeds_worth_telling(player->ui, 2);
    assert_int_equal(arrcount(told), defs_count(defs, TABLE_DEED) - 1);
    assert_memory_equal(told, ((Ref[]){earned, near, far}), 3 * sizeof(Ref));
    arrfree(told);
    player_quit(player);
}

TEST(a_seed_has_everything_open_unless_it_repeats_a_run) {
    Player *player = PLAYER_START("--seed", "5");
    assert_int_equal(arrcount(player_world(player)->setup.unearned), 0);
    player_quit(player);

    player = PLAYER_START("--hero", "wisp", "--rung", "2");
    assert_sees(player, "Rung 2, floor 1");
    uint64_t hash = world_hash(player_world(player));
    assert_true(arrcount(player_world(player)->setup.unearned) > 0);
    lose_and_see_results(player);
    player_choose(player, "Play this seed again");
    assert_int_equal(world_hash(player_world(player)), hash);
    player_quit(player);
}

TEST(the_setting_opens_every_hero_and_rung) {
    Player *player = player_start_at_title();
    player->ui->settings.open_everything = true;
    player_choose(player, "New run");
    player_tap(player, "Left");
    player_tap(player, "End");
    player_tap(player, "Left");
    set_out(player);
    assert_string_equal(hero_of(player), "queen");
    assert_int_equal(player_world(player)->setup.rung, 10);
    assert_int_equal(arrcount(player_world(player)->setup.unearned), 0);
    player_quit(player);
}

TEST(each_hero_climbs_a_ladder_of_his_own) {
    Player *player = player_start_at_title();
    Profile *profile = &player->ui->profile;
    profile_add_score(profile, (Score){.table = "run", .id = 1, .won = true});
    profile_add_score(profile, (Score){.table = "run", .id = 2, .won = true, .hero = "wisp", .rung = 4});
    profile_add_score(profile, (Score){.table = "run", .id = 3, .hero = "tusk", .rung = 4});
    profile_add_score(profile, (Score){.table = "run", .id = 4, .won = true, .hero = "queen", .rung = 10});
    player_restart(player);
    assert_int_equal(deeds_top_rung(player->ui, hero_named(player, "bramble")), 1);
    assert_int_equal(deeds_top_rung(player->ui, hero_named(player, "wisp")), 5);
    assert_int_equal(deeds_top_rung(player->ui, hero_named(player, "tusk")), 0);
    assert_int_equal(deeds_top_rung(player->ui, hero_named(player, "queen")), 10);
    player_quit(player);
}

TEST(a_count_outlives_leaving_in_mid_run) {
    Player *player = PLAYER_START("--seed", "5");
    player_tap(player, "Space");
    player_restart(player);
    const Defs *defs = player->ui->library.defs;
    assert_int_equal(
        profile_deed(&player->ui->profile, defs_deed(defs, defs_find(defs, TABLE_DEED, "out-of-the-woods"))).count, 1);
    player_quit(player);
}

TEST(an_inspected_run_earns_no_deed) {
    Player *player = PLAYER_START("--seed", "5");
    player_tap(player, "F3");
    player_choose(player, "Look, and give up the score");
    player_tap(player, "Escape");
    lose_and_see_results(player);
    assert_non_null(deeds_lock(player->ui, TABLE_HERO, hero_named(player, "tusk")));
    player_quit(player);
}

TEST(the_days_bring_every_hero_with_every_twist) {
    enum { DAY = 24 * 60 * 60, LAST_OF_2026 = 20818 };
    Player *player = player_start_at_title();
    const Defs *defs = player->ui->library.defs;
    assert_int_equal(daily_at(defs, (int64_t)LAST_OF_2026 * DAY + DAY - 1).seed, 20261231);
    uint64_t pairs = 0;
    int32_t twists = defs_count(defs, TABLE_TWIST), all = defs_count(defs, TABLE_HERO) * twists;
    for (int64_t day = LAST_OF_2026; day < LAST_OF_2026 + all; day++) {
        Daily daily = daily_at(defs, day * DAY);
        pairs |= (uint64_t)1 << ((daily.hero - 1) * twists + daily.twist - 1);
    }
    assert_int_equal(pairs, ((uint64_t)1 << all) - 1);
    player_quit(player);
}

TEST(only_the_first_try_at_a_daily_run_is_scored) {
    Player *player = player_start_at_title();
    player_choose(player, "Daily run");
    assert_sees(player, "Only your first try is scored.");
    set_out(player);
    assert_sees(player, "Daily, floor 1");
    assert_sees(player, "Today's twist");
    lose_and_see_results(player);
    player_choose(player, "Copy the result");
    assert_sees(player, "Copied.");
    const char *line = daily_line(player->ui, &player->ui->profile.scores[0]);
    assert_contains(line, session_info(player->ui->game.session)->label);
    assert_contains(line, defs_twist(player_world(player)->defs, player_world(player)->setup.twist)->head.name);
    assert_contains(line, "fell on floor 1");

    player_restart(player);
    player_choose(player, "Daily run");
    player_choose(player, "Practise");
    player_lose(player);
    assert_int_equal(profile_count_scores(&player->ui->profile, "daily"), 1);
    player_quit(player);
}

TEST(starting_a_daily_run_afresh_is_not_a_first_try) {
    Player *player = PLAYER_START("--mode", "daily");
    player_restart(player);
    player_choose(player, "Daily run");
    assert_sees(player, "You have had today's try");
    player_quit(player);
}

RUN_TESTS(cmocka_unit_test(the_first_run_opens_a_hero_who_is_then_remembered),
          cmocka_unit_test(the_results_tell_of_what_was_earned_and_then_of_what_is_nearest),
          cmocka_unit_test(a_seed_has_everything_open_unless_it_repeats_a_run),
          cmocka_unit_test(the_setting_opens_every_hero_and_rung),
          cmocka_unit_test(each_hero_climbs_a_ladder_of_his_own), cmocka_unit_test(a_count_outlives_leaving_in_mid_run),
          cmocka_unit_test(an_inspected_run_earns_no_deed),
          cmocka_unit_test(the_days_bring_every_hero_with_every_twist),
          cmocka_unit_test(only_the_first_try_at_a_daily_run_is_scored),
          cmocka_unit_test(starting_a_daily_run_afresh_is_not_a_first_try))
