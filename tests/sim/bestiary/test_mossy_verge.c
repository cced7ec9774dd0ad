/* What sets each enemy of the Mossy Verge apart. The knight starts at [7, 7]. */
#include "duel.h"

TEST(every_rat_of_a_pile_bites) {
    Stage *stage = duel_open("cog-rat", (Cell){8, 7}, "place += { enemy = cog-rat, at = [8, 7], count = 2 }");
    stage_wait(stage, 1);
    assert_int_equal(duel_lost_hp(stage, "knight"), 3 * duel_stat(stage, "foe", STAT_DAMAGE));
}

TEST(a_beetle_is_slow_and_blunts_small_hits) {
    Stage *stage = duel_open("boiler-beetle", (Cell){13, 7}, "");
    stage_wait(stage, 4);
    assert_in_range(stage_count(stage, EVENT_MOVED, "foe"), 1, 3);
    assert_in_range(duel_hit(stage, "foe", 4), 1, 3);
}

TEST(a_treant_is_baited_through_a_pile) {
    Stage *stage = duel_open("treant", (Cell){11, 7},
                             "enemies.cog-rat.speed = 0\n"
                             "place += { enemy = cog-rat, at = [9, 7], count = 3 }");
    duel_await_windup(stage, "treant-charge");
    assert_true(duel_is_marked(stage, (Cell){4, 7}));
    assert_false(duel_is_marked(stage, (Cell){3, 7}));
    stage_play(stage, "n");
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 3);
    assert_at(stage, "foe", 5, 7); /* seven attempts, one of them spent on the pile */
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
}

TEST(a_treant_hurts_only_by_charging) {
    Stage *stage = duel_open("treant", (Cell){8, 7}, "");
    duel_await_windup(stage, "treant-charge");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    stage_wait(stage, 1);
    assert_int_equal(duel_lost_hp(stage, "knight"), duel_stat(stage, "foe", STAT_DAMAGE));
}

TEST(a_wasp_outruns_the_knight) {
    Stage *stage = duel_open("tin-wasp", (Cell){14, 14}, "");
    stage_wait(stage, 5);
    assert_true(stage_count(stage, EVENT_MOVED, "foe") > 5);
}

TEST(a_bomb_bursts_on_friend_and_foe) {
    Stage *stage = duel_open("acorn-bomb", (Cell){8, 7}, "place += { enemy = dummy, at = [9, 8] }");
    duel_await_cast(stage, "acorn-blast");
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
    assert_null(stage_find(stage, "foe"));
}

TEST(a_broken_bomb_spares_the_knight) {
    Stage *stage = duel_open("acorn-bomb", (Cell){8, 7}, "place += { enemy = dummy, at = [9, 8] }");
    duel_kill(stage, "foe");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
}

TEST(a_magpie_steals_flees_and_gives_back) {
    Stage *stage =
        duel_open("magpie", (Cell){8, 7}, "items.button.category = food\nknight.pack = [ { item = button } ]");
    stage_wait(stage, 8);
    assert_int_equal(stage_count(stage, EVENT_STOLEN, NULL), 1);
    assert_true(duel_gap(stage, "foe") > 2);
    Cell perch = stage_get(stage, "foe")->physics.cell;
    duel_kill(stage, "foe");
    assert_non_null(world_first_at(stage->world, perch, ROLE_ITEM));
}

TEST(a_hare_vaults_the_knight_to_get_at_the_hive) {
    Stage *stage = stage_open(LANE "place += { enemy = spring-hare, at = [10, 1] }");
    duel_await_cast(stage, "hare-vault");
    assert_true(stage_get(stage, "spring-hare")->physics.cell.x < 4);
    stage_wait(stage, 4);
    assert_true(duel_lost_hp(stage, "hive") > 0);
}

TEST(a_slinger_lines_up_and_can_be_sidestepped) {
    Stage *stage = duel_open("thorn-slinger", (Cell){11, 8}, "");
    duel_await_windup(stage, "quill-shot");
    stage_play(stage, "n");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    duel_await_harm(stage);
    assert_true(duel_gap(stage, "foe") > 1);
}

RUN_TESTS(cmocka_unit_test(every_rat_of_a_pile_bites), cmocka_unit_test(a_beetle_is_slow_and_blunts_small_hits),
          cmocka_unit_test(a_treant_is_baited_through_a_pile), cmocka_unit_test(a_treant_hurts_only_by_charging),
          cmocka_unit_test(a_wasp_outruns_the_knight), cmocka_unit_test(a_bomb_bursts_on_friend_and_foe),
          cmocka_unit_test(a_broken_bomb_spares_the_knight), cmocka_unit_test(a_magpie_steals_flees_and_gives_back),
          cmocka_unit_test(a_hare_vaults_the_knight_to_get_at_the_hive),
          cmocka_unit_test(a_slinger_lines_up_and_can_be_sidestepped))
