#include "support/stage.h"

#include "sim/extras.h"
#include "sim/query/forecast.h"

#define BEAST(tree, at) RAT "enemies.rat.behaviour = " tree "\nplace = [{ enemy = rat, at = " at ", name = a }]\n"
#define SPIT "abilities.spit { shape = blast, range = 6, radius = 0, cooldown = 3, actions = [{ DealDamage: 9 }] }\n"

static int32_t gap(const Stage *stage) {
    return cell_distance(stage_get(stage, "a")->physics.cell, world_knight(stage->world)->physics.cell);
}

TEST(a_chase_goes_round_walls_and_never_moves_and_strikes_at_once) {
    Stage *stage = stage_open("map = [\".#.\", \".#.\", \"...\"], knight.at = [0, 0]\n" BEAST("[Chase]", "[2, 0]"));
    stage_wait(stage, 5);
    assert_at(stage, "a", 0, 1);
    assert_hp(stage, "knight", 100);
    stage_wait(stage, 1);
    assert_hp(stage, "knight", 97);
}

TEST(a_crowd_surrounds_a_knight_who_stands_still) {
    Stage *stage = stage_open(ROOM "enemies.ant { hp = 1 }\n"
                                   "place = [{ enemy = ant, at = [8, 7] }, { enemy = ant, at = [9, 7] }, { enemy = "
                                   "ant, at = [10, 7] }, { enemy = ant, at = [11, 7] }]");
    stage_wait(stage, 25);
    assert_true(grid_holds(&stage->world->grid, (Cell){7, 6}, ROLE_ENEMY));
    assert_true(grid_holds(&stage->world->grid, (Cell){7, 8}, ROLE_ENEMY));
}

TEST(the_first_root_that_holds_has_the_action) {
    Stage *stage = stage_open(
        CORRIDOR BEAST("[{ when = { HpBelow: 50 }, do = Flee }, Chase]", "[2, 1]") "knight.claws = 3, commands = [e]");
    assert_hp(stage, "knight", 97);
    stage_play(stage, "e, wait");
    assert_at(stage, "a", 4, 1);
}

TEST(keeping_a_distance) {
    Stage *stage = stage_open(CORRIDOR BEAST("[{ KeepDistance { near = 3, far = 5 } }]", "[10, 1]"));
    stage_wait(stage, 9);
    assert_int_equal(gap(stage), 5);
    stage_play(stage, "e, e, e, e");
    assert_int_equal(gap(stage), 3);
}

TEST(a_guard_leaves_its_post_only_for_an_intruder) {
    Stage *stage = stage_open(CORRIDOR BEAST("[{ Guard: 3 }, Chase]", "[6, 1]") "commands = [e, wait]");
    assert_at(stage, "a", 6, 1);
    stage_play(stage, "e");
    assert_at(stage, "a", 5, 1);
    stage_play(stage, "w");
    assert_at(stage, "a", 6, 1);
}

TEST(a_wanderer_goes_every_way) {
    Stage *stage = stage_open(ROOM BEAST("[Wander]", "[3, 3]"));
    uint32_t ways = 0;
    for (int32_t i = 0; i < 40; i++) {
        stage_wait(stage, 1);
        ways |= 1u << stage_get(stage, "a")->physics.facing;
    }
    assert_int_equal(ways, 0x1e);
}

TEST(a_sequence_takes_one_action_at_a_time) {
    Stage *stage = stage_open(CORRIDOR BEAST(
        "[{ Selector: [{ Sequence: [{ Within: 1 }, Strike, { Sequence: [Flee, Flee] }, Wait] }, Chase] }]", "[2, 1]"));
    const int32_t gaps[] = {1, 2, 3, 3, 2, 1, 1};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        stage_wait(stage, 1);
        assert_int_equal(gap(stage), gaps[i]);
    }
    assert_hp(stage, "knight", 94);
}

TEST(one_falls_asleep_and_another_wakes_it) {
    Stage *stage =
        stage_open(CORRIDOR BEAST("[Sleep]", "[10, 1]") "enemies.cock { hp = 1, behaviour = [{ Wake: 2 }] }\n"
                                                        "place += { enemy = cock, at = [8, 1] }, commands = [wait]");
    assert_int_equal(stage_count(stage, EVENT_SLEPT, "a"), 1);
    assert_int_equal(stage_count(stage, EVENT_WOKE, "a"), 1);
}

TEST(a_wind_up_marks_its_cells_and_lands_there) {
    Stage *stage = stage_open(ROOM SPIT BEAST("[{ WindUp: spit }]", "[11, 9]") "commands = [wait]");
    assert_int_equal(stage_threat_turns(stage, (Cell){7, 7}), 1);
    assert_int_equal(stage_threat_turns(stage, (Cell){7, 6}), 0);
    assert_int_equal(stage_forecast(stage, "wait")->damage, 9);
    assert_int_equal(stage_forecast(stage, "n")->damage, 0);
    stage_play(stage, "n, wait, wait, wait");
    assert_hp(stage, "knight", 100);
    stage_play(stage, "wait");
    assert_hp(stage, "knight", 91);
}

TEST(a_push_or_a_stun_ends_a_wind_up) {
    Stage *stage = stage_open(CORRIDOR SPIT BEAST(
        "[{ WindUp: spit }]",
        "[2, 1]") "abilities { shove = [Push], daze { shape = line, actions = [{ ApplyBuff: stunned }] } }\n"
                  "commands = [wait, \"cast shove e\", \"cast daze e\"]");
    assert_int_equal(stage_count(stage, EVENT_WOUND_UP, "a"), 2);
    assert_hp(stage, "knight", 100);
}

TEST(the_forecast_is_what_a_mixed_crowd_really_deals) {
    Stage *stage = stage_open(ROOM RAT BAT OAK "enemies { bat.speed = 200, oak.speed = 50 }, knight.hp = 5000\n"
                                               "place = [{ enemy = rat, at = [9, 7], count = 2 }, { enemy = bat, at = "
                                               "[7, 1], count = 3 }, { enemy = oak, at = [5, 7] }]");
    for (int32_t turn = 0; turn < 12; turn++) {
        int32_t expected = stage_get(stage, "knight")->status.hp - stage_forecast(stage, "wait")->damage;
        stage_wait(stage, 1);
        assert_hp(stage, "knight", expected);
    }
    assert_true(stage_get(stage, "knight")->status.hp < 4850);
}

RUN_TESTS(cmocka_unit_test(a_chase_goes_round_walls_and_never_moves_and_strikes_at_once),
          cmocka_unit_test(a_crowd_surrounds_a_knight_who_stands_still),
          cmocka_unit_test(the_first_root_that_holds_has_the_action), cmocka_unit_test(keeping_a_distance),
          cmocka_unit_test(a_guard_leaves_its_post_only_for_an_intruder), cmocka_unit_test(a_wanderer_goes_every_way),
          cmocka_unit_test(a_sequence_takes_one_action_at_a_time),
          cmocka_unit_test(one_falls_asleep_and_another_wakes_it),
          cmocka_unit_test(a_wind_up_marks_its_cells_and_lands_there),
          cmocka_unit_test(a_push_or_a_stun_ends_a_wind_up),
          cmocka_unit_test(the_forecast_is_what_a_mixed_crowd_really_deals))
