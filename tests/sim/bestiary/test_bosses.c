/* The bosses: their phases, and the trick that winds them in each. The knight starts at [7, 7]. */
#include "boss_fight.h"

enum { HUGE_DAMAGE = 1000000, TURNS_TO_TIRE = 20 };

static const char *const BOSSES[] = {"tollhorn",     "the-miller",      "mother-kettle", "the-mainspring",
                                     "the-haymaker", "the-weathercock", "big-navvy",     "the-understudy"};

static void kill_all(Stage *stage, const char *kind) {
    assert_true(duel_count_kind(stage, kind) > 1);
    while (stage_find(stage, kind)) duel_kill(stage, kind);
}

/* Puts him on the nearest unmarked cell that is not beside the boss, and waits, until this ability has been used. */
static void dodge_until(Stage *stage, const char *ability) {
    World *world = stage->world;
    Ref ref = stage_ref(stage, TABLE_ABILITY, ability);
    for (int32_t turn = 0; turn < DUEL_PATIENCE; turn++) {
        const Entity *boss = stage_get(stage, "foe");
        bool is_last = boss->behaviour.windup == ref && boss->behaviour.windup_turns == 1;
        for (int32_t i = 0; i < 16 && duel_is_marked(stage, world_knight(world)->physics.cell); i++) {
            Cell cell = cell_on_diamond(boss->physics.cell, 4, i);
            if (grid_is_open(&world->grid, cell) && !grid_holds(&world->grid, cell, ROLE_ENEMY))
                grid_place(world, world_knight(world), cell);
        }
        stage_wait(stage, 1);
        if (is_last) return;
    }
    fail_msg("never came: %s", ability);
}

TEST(each_phase_is_announced_once) {
    static const int32_t HP_PERCENTS[] = {FIRST_PHASE, SECOND_PHASE, THIRD_PHASE};
    for (int32_t i = 0; i < COUNT_OF(BOSSES); i++) {
        Stage *stage = open_in_phase(BOSSES[i], (Cell){11, 7}, FIRST_PHASE, "");
        for (int32_t phase = 0; phase < COUNT_OF(HP_PERCENTS); phase++) {
            duel_weaken(stage, HP_PERCENTS[phase]);
            stage_wait(stage, 12);
            assert_int_equal(stage_count(stage, EVENT_MESSAGE, "foe"), phase);
            assert_int_equal(duel_has_buff(stage, "foe", "enraged"), phase >= 1);
            assert_int_equal(duel_has_buff(stage, "foe", "desperate"), phase == 2);
        }
    }
}

/* He strikes on every turn, and does nothing to wind it, so it has to tire. */
TEST(no_phase_is_skipped_by_damage_and_a_boss_dies_only_while_winded) {
    for (int32_t i = 0; i < COUNT_OF(BOSSES); i++) {
        Stage *stage = open_in_phase(BOSSES[i], (Cell){11, 7}, FIRST_PHASE, "");
        int32_t turns_in_phase[3] = {0}, windings = 0;
        for (bool was_winded = false; stage_find(stage, "foe");) {
            int32_t phase = duel_has_buff(stage, "foe", "enraged") + duel_has_buff(stage, "foe", "desperate");
            assert_true(++turns_in_phase[phase] < 2 * TURNS_TO_TIRE);
            windings += is_winded(stage) && !was_winded;
            was_winded = is_winded(stage);
            duel_hit(stage, "foe", HUGE_DAMAGE);
            assert_true(stage_find(stage, "foe") || (was_winded && phase == 2));
            stage_wait(stage, 1);
        }
        assert_int_equal(windings, 3);
        for (int32_t phase = 0; phase < 3; phase++) assert_true(turns_in_phase[phase] > 5);
    }
}

TEST(an_unyielding_boss_gives_a_hint) {
    Stage *stage = open_in_phase("tollhorn", (Cell){11, 7}, FIRST_PHASE, "");
    duel_hit(stage, "foe", HUGE_DAMAGE);
    stage_wait(stage, 8);
    assert_int_equal(duel_hit(stage, "foe", HUGE_DAMAGE), 0);
    assert_contains(stage_texts(stage, EVENT_MESSAGE), "charge into a stone");
}

TEST(gifts_bite_in_full_only_while_it_is_winded) {
    Stage *stage = duel_open("tollhorn", (Cell){5, 7}, "knight.at = [1, 7]");
    assert_true(duel_stat(stage, "foe", STAT_GIFT_RESISTANCE) >= 50);
    duel_await_windup(stage, "antler-charge");
    stage_play(stage, "n");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_true(is_winded(stage));
    assert_int_equal(duel_stat(stage, "foe", STAT_GIFT_RESISTANCE), 0);
}

TEST(a_toll_stone_stops_one_charge) {
    Stage *stage = duel_open("tollhorn", (Cell){11, 7}, "place += { terrain = toll-stone, at = [5, 7] }");
    duel_await_windup(stage, "antler-charge");
    stage_play(stage, "n");
    assert_true(is_winded(stage));
    assert_terrain(stage, 5, 7, "rubble");
}

TEST(tollhorn_is_next_winded_by_his_bells_and_not_by_walls) {
    Stage *stage = open_in_phase("tollhorn", (Cell){5, 7}, SECOND_PHASE, "knight.at = [1, 7]");
    duel_await_windup(stage, "antler-charge");
    stage_play(stage, "n");
    assert_at(stage, "foe", 0, 7);
    assert_false(is_winded(stage));
    kill_all(stage, "toll-bell");
    assert_winded_soon(stage);
}

TEST(the_millers_stone_jams_on_one_of_his_own) {
    Stage *stage =
        open_in_phase("the-miller", (Cell){11, 7}, FIRST_PHASE, "place += { enemy = sack-doll, at = [3, 7] }");
    duel_await_cast(stage, "rolling-millstone");
    assert_true(is_winded(stage));
}

TEST(the_miller_is_next_winded_by_his_flour_going_up) {
    Stage *stage = open_in_phase("the-miller", (Cell){11, 7}, SECOND_PHASE, "");
    duel_await_windup(stage, "flour-storm");
    Cell owl = stage_get(stage, "foe")->physics.cell;
    grid_place(stage->world, world_knight(stage->world), cell_ahead(owl, cell_direction(owl, (Cell){7, 7}), 3));
    duel_await_cast(stage, "dropped-lantern");
    assert_false(is_winded(stage));
    assert_winded_soon(stage);
}

TEST(mother_kettle_is_winded_by_a_snap_that_misses) {
    Stage *stage = open_in_phase("mother-kettle", (Cell){8, 7}, FIRST_PHASE, "");
    duel_await_cast(stage, "overreach");
    assert_false(is_winded(stage));
    assert_terrain(stage, 7, 7, "scalding-water");
    duel_await_windup(stage, "overreach");
    stage_play(stage, "w");
    assert_true(is_winded(stage));
}

TEST(mother_kettle_leaves_her_shell_when_her_frogs_are_gone) {
    Stage *stage = open_in_phase("mother-kettle", (Cell){9, 7}, SECOND_PHASE, "");
    duel_await_cast(stage, "withdraw");
    assert_true(duel_hit(stage, "foe", 10) < 10);
    kill_all(stage, "teacup-frog");
    assert_winded_soon(stage);
    assert_false(duel_has_buff(stage, "foe", "shelled"));
}

TEST(a_frost_urn_takes_mother_kettle_off_the_boil) {
    Stage *stage =
        open_in_phase("mother-kettle", (Cell){9, 7}, THIRD_PHASE, "place += { terrain = frost-urn, at = [7, 6] }");
    duel_await_cast(stage, "rolling-boil");
    assert_false(is_winded(stage));
    stage_play(stage, "n, wait");
    assert_true(is_winded(stage));
}

TEST(the_mainspring_stalls_when_both_brakes_are_thrown) {
    Stage *stage = open_in_phase("the-mainspring", (Cell){11, 9}, SECOND_PHASE,
                                 "place += { terrain = idle-brake, at = [7, 6] }\n"
                                 "place += { terrain = idle-brake, at = [7, 8] }");
    stage_play(stage, "wait, n, wait");
    assert_false(is_winded(stage));
    stage_play(stage, "s, wait");
    assert_true(is_winded(stage));
}

TEST(a_bout_winds_it_only_if_all_of_it_is_dodged) {
    static const struct {
        const char *boss, *last;
        int32_t hp_percent;
    } BOUTS[] = {{"tollhorn", "last-stampede", THIRD_PHASE},
                 {"the-miller", "last-sail", THIRD_PHASE},
                 {"the-mainspring", "chime", FIRST_PHASE},
                 {"the-mainspring", "last-coil", THIRD_PHASE}};
    for (int32_t i = 0; i < COUNT_OF(BOUTS); i++) {
        Stage *stage = open_in_phase(BOUTS[i].boss, (Cell){9, 7}, BOUTS[i].hp_percent, "");
        duel_await_cast(stage, BOUTS[i].last);
        assert_false(is_winded(stage));
        stage = open_in_phase(BOUTS[i].boss, (Cell){9, 7}, BOUTS[i].hp_percent, "");
        dodge_until(stage, BOUTS[i].last);
        assert_true(is_winded(stage));
    }
}

RUN_TESTS(cmocka_unit_test(each_phase_is_announced_once),
          cmocka_unit_test(no_phase_is_skipped_by_damage_and_a_boss_dies_only_while_winded),
          cmocka_unit_test(an_unyielding_boss_gives_a_hint),
          cmocka_unit_test(gifts_bite_in_full_only_while_it_is_winded), cmocka_unit_test(a_toll_stone_stops_one_charge),
          cmocka_unit_test(tollhorn_is_next_winded_by_his_bells_and_not_by_walls),
          cmocka_unit_test(the_millers_stone_jams_on_one_of_his_own),
          cmocka_unit_test(the_miller_is_next_winded_by_his_flour_going_up),
          cmocka_unit_test(mother_kettle_is_winded_by_a_snap_that_misses),
          cmocka_unit_test(mother_kettle_leaves_her_shell_when_her_frogs_are_gone),
          cmocka_unit_test(a_frost_urn_takes_mother_kettle_off_the_boil),
          cmocka_unit_test(the_mainspring_stalls_when_both_brakes_are_thrown),
          cmocka_unit_test(a_bout_winds_it_only_if_all_of_it_is_dodged))
