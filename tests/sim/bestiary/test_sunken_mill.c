/* What sets each enemy of the Sunken Mill apart. The knight starts at [7, 7]. */
#include "duel.h"

TEST(a_crab_is_soft_from_behind) {
    Stage *stage = duel_open("shield-crab", (Cell){8, 7}, "enemies.shield-crab.hp = 1000");
    int32_t from_the_front = duel_hit(stage, "foe", 40);
    stage_get(stage, "foe")->physics.facing = DIRECTION_EAST;
    assert_int_equal(duel_hit(stage, "foe", 40), 4 * from_the_front);
}

TEST(a_tender_mends_the_horde_and_not_the_knight) {
    Stage *stage = duel_open("oil-tender", (Cell){11, 7},
                             "knight.max-hp = 200000\nplace += { enemy = dummy, at = [8, 7], hp = 10, max-hp = 500 }");
    duel_await_cast(stage, "mending-oil");
    assert_true(duel_stat(stage, "dummy", STAT_HP) > 10);
    assert_int_equal(stage_count(stage, EVENT_HEALED, "knight"), 0);
}

TEST(a_spider_roots_a_knight_who_stays_put) {
    Stage *stage = duel_open("loom-spider", (Cell){11, 7}, "");
    duel_await_cast(stage, "web-throw");
    stage_play(stage, "n");
    assert_at(stage, "knight", 7, 7);
}

TEST(a_dodged_web_lies_in_wait) {
    Stage *stage = duel_open("loom-spider", (Cell){11, 7}, "");
    duel_await_windup(stage, "web-throw");
    stage_play(stage, "w");
    assert_false(duel_has_buff(stage, "knight", "rooted"));
    stage_play(stage, "e");
    assert_true(duel_has_buff(stage, "knight", "rooted"));
}

TEST(a_doll_splits_once) {
    Stage *stage = duel_open("nesting-doll", (Cell){11, 7}, "");
    duel_kill(stage, "foe");
    int32_t dolls = duel_count_kind(stage, "little-doll");
    assert_true(dolls >= 2);
    duel_kill(stage, "little-doll");
    assert_int_equal(duel_count_kind(stage, "little-doll"), dolls - 1);
}

TEST(a_moth_dims_his_sight) {
    Stage *stage = duel_open("lamp-moth", (Cell){8, 7}, "");
    int32_t sight = duel_stat(stage, "knight", STAT_SIGHT);
    duel_await_harm(stage);
    assert_in_range(duel_stat(stage, "knight", STAT_SIGHT), 1, sight - 1);
}

TEST(a_mole_can_be_hurt_only_after_it_erupts) {
    Stage *stage = duel_open("mill-mole", (Cell){12, 7}, "");
    duel_await_windup(stage, "mole-eruption");
    assert_int_equal(duel_hit(stage, "foe", 2), 0);
    stage_play(stage, "w");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    assert_true(duel_hit(stage, "foe", 2) > 2);
}

TEST(a_toad_wakes_and_hurries_the_others) {
    Stage *stage = duel_open("bell-toad", (Cell){12, 7}, "place += { enemy = cog-rat, at = [14, 9], asleep = true }");
    duel_await_cast(stage, "alarm-bell");
    assert_int_equal(stage_count(stage, EVENT_WOKE, "cog-rat"), 1);
    assert_true(duel_has_buff(stage, "cog-rat", "hasted"));
    assert_false(duel_has_buff(stage, "knight", "hasted"));
}

TEST(a_mimic_waits_to_be_touched_and_guards_its_corner) {
    Stage *stage = duel_open("mimic", (Cell){9, 7}, "");
    stage_wait(stage, 5);
    assert_int_equal(duel_count_kind(stage, "mimic"), 1);
    stage_play(stage, "e");
    assert_int_equal(duel_count_kind(stage, "roused-mimic"), 1);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    duel_await_harm(stage);
    stage_play(stage, "w, w, w, w, w, w, w");
    stage_wait(stage, 6);
    assert_at(stage, "foe", 9, 7);
}

TEST(a_weevil_leaves_flour_for_a_while) {
    Stage *stage = duel_open("meal-weevil", (Cell){10, 7}, "");
    duel_kill(stage, "foe");
    assert_terrain(stage, 10, 7, "flour");
    stage_wait(stage, 20);
    assert_string_not_equal(stage_terrain(stage, 10, 7), "flour");
}

TEST(a_bobbin_is_quick_only_in_line) {
    Stage *stage = duel_open("runaway-bobbin", (Cell){14, 7}, "");
    stage_wait(stage, 3);
    assert_int_equal(duel_gap(stage, "foe"), 1);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    stage = duel_open("runaway-bobbin", (Cell){11, 10}, "");
    stage_wait(stage, 3);
    assert_int_equal(duel_gap(stage, "foe"), 5);
}

TEST(a_silverfish_bolts_after_a_bite) {
    Stage *stage = duel_open("silverfish", (Cell){8, 7}, "");
    stage_wait(stage, 2);
    assert_int_equal(duel_lost_hp(stage, "knight"), duel_stat(stage, "foe", STAT_DAMAGE));
    assert_true(duel_gap(stage, "foe") > 2);
}

TEST(a_sack_hits_a_knight_who_walks_on_and_leaves_flour) {
    Stage *stage = duel_open("sack-flinger", (Cell){5, 3}, FROM_THE_WEST);
    assert_true(duel_walk_into(stage, "sack-toss", "e, e") > 0);
    assert_terrain(stage, 5, 7, "flour");
    stage = duel_open("sack-flinger", (Cell){5, 3}, FROM_THE_WEST);
    assert_int_equal(duel_walk_into(stage, "sack-toss", "s, s"), 0);
}

TEST(a_flinger_cannot_aim_at_what_is_close) {
    Stage *stage = duel_open("sack-flinger", (Cell){9, 7}, "");
    stage_wait(stage, 12);
    assert_int_equal(stage_count(stage, EVENT_WOUND_UP, "foe"), 0);
}

TEST(a_beaver_dams_his_path_until_the_dam_falls) {
    Stage *stage = duel_open("dam-beaver", (Cell){6, 3}, FROM_THE_WEST);
    duel_walk_into(stage, "raise-dam", "e");
    assert_false(stage_play(stage, "e"));
    duel_kill(stage, "foe");
    stage_wait(stage, 30);
    assert_true(stage_play(stage, "e"));
}

RUN_TESTS(cmocka_unit_test(a_crab_is_soft_from_behind), cmocka_unit_test(a_tender_mends_the_horde_and_not_the_knight),
          cmocka_unit_test(a_spider_roots_a_knight_who_stays_put), cmocka_unit_test(a_dodged_web_lies_in_wait),
          cmocka_unit_test(a_doll_splits_once), cmocka_unit_test(a_moth_dims_his_sight),
          cmocka_unit_test(a_mole_can_be_hurt_only_after_it_erupts),
          cmocka_unit_test(a_toad_wakes_and_hurries_the_others),
          cmocka_unit_test(a_mimic_waits_to_be_touched_and_guards_its_corner),
          cmocka_unit_test(a_weevil_leaves_flour_for_a_while), cmocka_unit_test(a_bobbin_is_quick_only_in_line),
          cmocka_unit_test(a_silverfish_bolts_after_a_bite),
          cmocka_unit_test(a_sack_hits_a_knight_who_walks_on_and_leaves_flour),
          cmocka_unit_test(a_flinger_cannot_aim_at_what_is_close),
          cmocka_unit_test(a_beaver_dams_his_path_until_the_dam_falls))
