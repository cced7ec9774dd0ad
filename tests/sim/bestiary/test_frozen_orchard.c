/* What sets each kind of the Frozen Orchard apart. The knight starts at [7, 7]. */
#include "duel.h"

TEST(a_fallen_lemming_hurries_only_its_own_kind) {
    Stage *stage = duel_open("tin-lemming", (Cell){12, 7},
                             "place += { enemy = tin-lemming, name = next, at = [12, 8] }\n"
                             "place += { enemy = cog-rat, at = [12, 6] }");
    duel_kill(stage, "foe");
    assert_true(duel_has_buff(stage, "next", "hasted"));
    assert_false(duel_has_buff(stage, "cog-rat", "hasted"));
}

TEST(a_bruised_crab_apple_scuttles_aside) {
    Stage *stage = duel_open("crab-apple", (Cell){12, 7}, "");
    duel_hit(stage, "foe", 1);
    assert_in_range(cell_distance(stage_get(stage, "foe")->physics.cell, ((Cell){12, 7})), 1, 2);
}

TEST(a_snowball_grows_only_by_rolling_and_then_bursts_on_a_wall) {
    Stage *stage = duel_open("snowball", (Cell){8, 7}, "");
    stage_wait(stage, 20);
    assert_int_equal(duel_count_kind(stage, "snowball"), 1);
    stage = duel_open("snowball", (Cell){14, 14}, "knight.at = [1, 1]");
    stage_wait(stage, 15);
    assert_int_equal(duel_count_kind(stage, "great-snowball"), 1);
    stage = duel_open("great-snowball", (Cell){4, 7}, FROM_THE_WEST);
    duel_await_windup(stage, "bowl-along");
    stage_play(stage, "n");
    assert_null(stage_find(stage, "foe"));
    assert_terrain(stage, 0, 7, "snowdrift");
}

TEST(a_penguin_slides_past_and_leaves_ice) {
    Stage *stage = duel_open("tin-penguin", (Cell){11, 7}, "");
    duel_await_windup(stage, "toboggan");
    stage_play(stage, "n");
    assert_at(stage, "foe", 5, 7);
    assert_terrain(stage, 8, 7, "ice");
}

TEST(a_snowman_mends_only_beside_a_drift) {
    Stage *stage = duel_open("stovepipe-snowman", (Cell){8, 7}, "");
    duel_weaken(stage, 50);
    stage_wait(stage, 6);
    assert_true(duel_lost_hp(stage, "foe") > 0);
    stage = duel_open("stovepipe-snowman", (Cell){8, 7}, "place += { terrain = snowdrift, at = [9, 7] }");
    duel_weaken(stage, 50);
    stage_wait(stage, 6);
    assert_int_equal(duel_lost_hp(stage, "foe"), 0);
}

TEST(a_snow_globe_drifts_up_the_way_ahead) {
    Stage *stage = duel_open("snow-globe", (Cell){7, 3}, FROM_THE_WEST);
    duel_await_windup(stage, "flurry");
    Cell aim = stage_get(stage, "foe")->behaviour.aim.cell;
    assert_int_equal(cell_distance(aim, world_knight(stage->world)->physics.cell), 2);
    duel_await_cast(stage, "flurry");
    assert_terrain(stage, aim.x, aim.y, "snowdrift");
}

TEST(a_goose_blows_him_back) {
    Stage *stage = duel_open("bellows-goose", (Cell){9, 7}, "");
    duel_await_cast(stage, "honk");
    assert_at(stage, "knight", 4, 7);
}

TEST(a_shrike_slows_his_gifts) {
    Stage *stage = duel_open("secateur-shrike", (Cell){8, 7}, "");
    duel_await_harm(stage);
    assert_true(duel_stat(stage, "knight", STAT_HASTE) < 0);
}

TEST(armour_is_no_help_against_a_nutcracker) {
    Stage *stage = duel_open("nutcracker", (Cell){9, 7}, "");
    duel_await_cast(stage, "crack");
    int32_t bare = duel_lost_hp(stage, "knight");
    stage = duel_open("nutcracker", (Cell){9, 7}, "knight.armour = 10");
    duel_await_cast(stage, "crack");
    assert_true(bare > 0 && duel_lost_hp(stage, "knight") > bare);
}

RUN_TESTS(cmocka_unit_test(a_fallen_lemming_hurries_only_its_own_kind),
          cmocka_unit_test(a_bruised_crab_apple_scuttles_aside),
          cmocka_unit_test(a_snowball_grows_only_by_rolling_and_then_bursts_on_a_wall),
          cmocka_unit_test(a_penguin_slides_past_and_leaves_ice), cmocka_unit_test(a_snowman_mends_only_beside_a_drift),
          cmocka_unit_test(a_snow_globe_drifts_up_the_way_ahead), cmocka_unit_test(a_goose_blows_him_back),
          cmocka_unit_test(a_shrike_slows_his_gifts), cmocka_unit_test(armour_is_no_help_against_a_nutcracker))
