/* The four bosses: their phases, and the opening that each gives. The knight starts at [7, 7]. */
#include "duel.h"

enum { SECOND_PHASE = 60, THIRD_PHASE = 25 };

static Stage *open_in_phase(const char *boss, int32_t hp_percent) {
    Stage *stage = duel_open(boss, (Cell){11, 7}, "");
    duel_weaken(stage, hp_percent);
    return stage;
}

static void assert_winded_soon(Stage *stage) {
    for (int32_t i = 0; i < 3 && !duel_has_buff(stage, "foe", "winded"); i++) stage_wait(stage, 1);
    assert_true(duel_hit(stage, "foe", 10) > 10);
}

TEST(each_phase_is_announced_once) {
    static const char *const BOSSES[] = {"tollhorn", "the-miller", "mother-kettle", "the-mainspring"};
    static const int32_t HP_PERCENTS[] = {100, SECOND_PHASE, THIRD_PHASE};
    for (int32_t i = 0; i < COUNT_OF(BOSSES); i++) {
        Stage *stage = open_in_phase(BOSSES[i], 100);
        for (int32_t phase = 0; phase < COUNT_OF(HP_PERCENTS); phase++) {
            duel_weaken(stage, HP_PERCENTS[phase]);
            stage_wait(stage, 12);
            assert_int_equal(stage_count(stage, EVENT_MESSAGE, "foe"), phase);
            assert_int_equal(duel_has_buff(stage, "foe", "enraged"), phase >= 1);
            assert_int_equal(duel_has_buff(stage, "foe", "desperate"), phase == 2);
        }
    }
}

TEST(tollhorn_is_winded_by_a_wall) {
    Stage *stage = duel_open("tollhorn", (Cell){5, 7}, "knight.at = [1, 7]");
    duel_await_windup(stage, "antler-charge");
    stage_play(stage, "n");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_winded_soon(stage);
}

TEST(tollhorn_calls_rats_and_then_throws_bells) {
    Stage *stage = open_in_phase("tollhorn", SECOND_PHASE);
    duel_await_cast(stage, "call-the-rats");
    assert_true(duel_count_kind(stage, "cog-rat") > 1);
    duel_await_cast(stage, "antler-sweep");
    duel_await_cast(stage, "great-toll");
    duel_weaken(stage, THIRD_PHASE);
    duel_await_cast(stage, "falling-bell");
}

TEST(the_millers_stone_grinds_the_horde_too) {
    Stage *stage = duel_open("the-miller", (Cell){11, 7}, "place += { enemy = dummy, at = [5, 7] }");
    duel_await_cast(stage, "rolling-millstone");
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
}

TEST(the_miller_swoops_and_then_turns_his_sails) {
    Stage *stage = open_in_phase("the-miller", SECOND_PHASE);
    duel_await_cast(stage, "owl-swoop");
    duel_await_cast(stage, "flour-storm");
    assert_true(duel_has_buff(stage, "knight", "dimmed"));
    duel_weaken(stage, THIRD_PHASE);
    duel_await_cast(stage, "straight-sails");
    duel_await_cast(stage, "slanted-sails");
    assert_winded_soon(stage);
}

TEST(mother_kettle_pours_and_at_last_whistles) {
    Stage *stage = open_in_phase("mother-kettle", 100);
    duel_await_cast(stage, "pour");
    assert_true(duel_has_hazard(stage, (Cell){6, 6}, "steam"));
    duel_weaken(stage, THIRD_PHASE);
    duel_await_cast(stage, "great-whistle");
}

TEST(mother_kettle_leaves_her_shell_when_her_frogs_are_gone) {
    Stage *stage = open_in_phase("mother-kettle", SECOND_PHASE);
    duel_await_cast(stage, "withdraw");
    assert_true(duel_hit(stage, "foe", 10) < 10);
    assert_true(duel_count_kind(stage, "kettle-frog") > 0);
    while (stage_find(stage, "kettle-frog")) duel_kill(stage, "kettle-frog");
    assert_winded_soon(stage);
}

TEST(the_mainspring_ticks_calls_the_guard_and_unwinds) {
    Stage *stage = open_in_phase("the-mainspring", 100);
    duel_await_cast(stage, "tick");
    duel_await_cast(stage, "tock");
    duel_weaken(stage, SECOND_PHASE);
    duel_await_cast(stage, "call-the-guard");
    assert_true(duel_count_kind(stage, "tin-soldier") > 1);
    duel_await_cast(stage, "strike-the-hour");
    duel_weaken(stage, THIRD_PHASE);
    duel_await_cast(stage, "outer-coil");
    duel_await_cast(stage, "inner-coil");
    assert_winded_soon(stage);
}

RUN_TESTS(cmocka_unit_test(each_phase_is_announced_once), cmocka_unit_test(tollhorn_is_winded_by_a_wall),
          cmocka_unit_test(tollhorn_calls_rats_and_then_throws_bells),
          cmocka_unit_test(the_millers_stone_grinds_the_horde_too),
          cmocka_unit_test(the_miller_swoops_and_then_turns_his_sails),
          cmocka_unit_test(mother_kettle_pours_and_at_last_whistles),
          cmocka_unit_test(mother_kettle_leaves_her_shell_when_her_frogs_are_gone),
          cmocka_unit_test(the_mainspring_ticks_calls_the_guard_and_unwinds))
