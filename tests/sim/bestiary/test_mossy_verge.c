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

TEST(a_charge_swipes_the_horde_beside_it_but_not_the_knight) {
    Stage *stage = duel_open("treant", (Cell){11, 7},
                             "enemies.cog-rat.speed = 0\n"
                             "place += { enemy = cog-rat, at = [9, 6], count = 3 }\n"
                             "place += { enemy = cog-rat, at = [6, 8], count = 2 }");
    duel_await_windup(stage, "treant-charge");
    stage_play(stage, "n");
    assert_int_equal(stage_count(stage, EVENT_DIED, "cog-rat"), 5);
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

TEST(a_treant_outlasts_gifts_that_would_fell_it_twice_over) {
    Stage *stage = duel_open("treant", (Cell){9, 7},
                             "enemies.treant.speed = 0, knight.gifts = [sting], gifts.sting.ability = sting\n"
                             "abilities.sting { shape = nearest, cooldown = 1, actions = [ { DealDamage: 10 } ] }");
    stage_wait(stage, 10);
    assert_in_range(duel_lost_hp(stage, "foe"), 1, duel_stat(stage, "foe", STAT_MAX_HP) / 2);
}

TEST(a_toadstools_spores_confuse_its_neighbours_and_spare_the_knight) {
    Stage *stage = duel_open("tin-toadstool", (Cell){8, 7}, "place += { enemy = dummy, at = [9, 7] }");
    duel_kill(stage, "foe");
    assert_true(duel_has_buff(stage, "dummy", "confused"));
    assert_false(duel_has_buff(stage, "knight", "confused"));
}

TEST(an_ant_is_slower_than_the_knight_alone_and_quicker_in_company) {
    Stage *stage = duel_open("pin-ant", (Cell){14, 14}, "");
    stage_wait(stage, 8);
    assert_true(stage_count(stage, EVENT_MOVED, "foe") < 8);
    stage = duel_open("pin-ant", (Cell){14, 14}, "place += { enemy = pin-ant, count = 3, at = [14, 14] }");
    stage_wait(stage, 8);
    assert_true(stage_count(stage, EVENT_MOVED, "foe") > 8);
}

TEST(a_conker_hits_a_knight_who_walks_on_and_the_horde_if_he_turns) {
    Stage *stage = duel_open("conker-squirrel", (Cell){5, 3}, FROM_THE_WEST);
    assert_true(duel_walk_into(stage, "conker-lob", "e, e") > 0);
    stage = duel_open("conker-squirrel", (Cell){5, 3}, FROM_THE_WEST "place += { enemy = dummy, at = [5, 8] }");
    assert_int_equal(duel_walk_into(stage, "conker-lob", "s, s"), 0);
    assert_true(duel_lost_hp(stage, "dummy") > 0);
}

TEST(a_boars_burrs_lie_on_his_path_for_a_long_time) {
    Stage *stage = duel_open("burr-boar", (Cell){6, 3}, FROM_THE_WEST);
    assert_int_equal(duel_walk_into(stage, "burr-shake", "e, wait"), 0);
    duel_kill(stage, "foe");
    stage_wait(stage, 30);
    stage_play(stage, "e, e");
    assert_true(duel_lost_hp(stage, "knight") > 0);
}

RUN_TESTS(cmocka_unit_test(every_rat_of_a_pile_bites), cmocka_unit_test(a_beetle_is_slow_and_blunts_small_hits),
          cmocka_unit_test(a_treant_is_baited_through_a_pile),
          cmocka_unit_test(a_charge_swipes_the_horde_beside_it_but_not_the_knight),
          cmocka_unit_test(a_treant_hurts_only_by_charging), cmocka_unit_test(a_wasp_outruns_the_knight),
          cmocka_unit_test(a_bomb_bursts_on_friend_and_foe), cmocka_unit_test(a_broken_bomb_spares_the_knight),
          cmocka_unit_test(a_magpie_steals_flees_and_gives_back),
          cmocka_unit_test(a_hare_vaults_the_knight_to_get_at_the_hive),
          cmocka_unit_test(a_slinger_lines_up_and_can_be_sidestepped),
          cmocka_unit_test(a_treant_outlasts_gifts_that_would_fell_it_twice_over),
          cmocka_unit_test(a_toadstools_spores_confuse_its_neighbours_and_spare_the_knight),
          cmocka_unit_test(an_ant_is_slower_than_the_knight_alone_and_quicker_in_company),
          cmocka_unit_test(a_conker_hits_a_knight_who_walks_on_and_the_horde_if_he_turns),
          cmocka_unit_test(a_boars_burrs_lie_on_his_path_for_a_long_time))
