/* What shipped gifts do through the ground and through piles, and what passives learn at their top rank. The knight
 * starts at [7, 7], facing east. */
#include "duel.h"

#define TOP(gift, rank) "knight.gifts = [ { gift = " gift ", rank = " #rank " } ]\n"
#define ON_ARRIVAL "mode = run, intro = null, knight { hp = 50, max-hp = 100, pack = [scroll-of-winding] }\n"

static int32_t first_volley(const char *more) {
    Stage *stage = duel_open("dummy", (Cell){9, 9}, more);
    stage_wait(stage, 1);
    return duel_lost_hp(stage, "foe");
}

TEST(rain_leaves_puddles_that_carry_another_gifts_shock) {
    Stage *stage = duel_open("dummy", (Cell){11, 7},
                             "knight.gifts = [cloudburst]\nplace += { enemy = dummy, name = aside, at = [11, 8] }");
    stage_wait(stage, 3);
    assert_terrain(stage, 12, 7, "puddle");
    int32_t by_rain = duel_lost_hp(stage, "aside");
    stage =
        duel_open("dummy", (Cell){11, 7},
                  "knight.gifts = [cloudburst, storm-lance]\nplace += { enemy = dummy, name = aside, at = [11, 8] }");
    stage_wait(stage, 3);
    assert_true(duel_lost_hp(stage, "aside") > by_rain);
}

TEST(hail_leaves_ice) {
    Stage *stage = duel_open_gift("hailstorm", false, NULL, 0);
    stage_wait(stage, 1);
    assert_terrain(stage, 11, 7, "ice");
}

TEST(a_spark_explodes_a_bag_of_flour) {
    Stage *stage = duel_open("dummy", (Cell){4, 7},
                             "knight { gifts = [flour-bag], pack = [ { item = wand-of-fire, value = 200 } ] }\n"
                             "place += { enemy = dummy, name = aside, at = [3, 8] }");
    stage_wait(stage, 1);
    assert_terrain(stage, 3, 8, "flour");
    int32_t by_the_bag = duel_lost_hp(stage, "aside");
    stage_play(stage, "zap wand-of-fire w, wait, wait");
    assert_true(duel_lost_hp(stage, "aside") > by_the_bag);
    assert_string_not_equal(stage_terrain(stage, 3, 8), "flour");
}

TEST(a_stone_hits_twice_on_water_and_on_ice) {
    int32_t dry = first_volley("knight.gifts = [skipping-stone]");
    assert_int_equal(first_volley("knight.gifts = [skipping-stone]\nplace += { terrain = shallows, at = [9, 9] }"),
                     2 * dry);
    assert_int_equal(first_volley("knight.gifts = [skipping-stone]\nplace += { terrain = ice, at = [9, 9] }"), 2 * dry);
}

TEST(a_conker_hits_a_pile_of_three_twice_as_hard_as_one_alone) {
    Stage *stage = duel_open("dummy", (Cell){9, 7}, "knight.gifts = [conker]");
    stage_wait(stage, 1);
    int32_t alone = duel_lost_hp(stage, "foe");
    stage =
        duel_open("dummy", (Cell){9, 7}, "knight.gifts = [conker]\nplace += { enemy = dummy, count = 2, at = [9, 7] }");
    stage_wait(stage, 1);
    assert_int_equal(duel_lost_hp(stage, "foe"), 2 * alone);
}

TEST(a_whirlwind_heaps_up_neighbours) {
    Stage *stage = duel_open("dummy", (Cell){11, 7},
                             "knight.gifts = [whirlwind]\nplace += { enemy = dummy, name = aside, at = [11, 9] }");
    stage_wait(stage, 1);
    assert_true(cell_equal(stage_get(stage, "aside")->physics.cell, stage_get(stage, "foe")->physics.cell));
}

TEST(a_pod_bursts_under_whatever_follows) {
    Stage *stage = duel_open("cog-rat", (Cell){6, 7}, "enemies.cog-rat.hp = 1000\nknight.gifts = [seed-pod]");
    stage_play(stage, "e");
    assert_int_equal(duel_lost_hp(stage, "foe"), 0);
    stage_play(stage, "e, e");
    assert_true(duel_lost_hp(stage, "foe") > 0);
}

TEST(thick_fur_wards_a_wait) {
    Stage *stage = duel_open("cog-rat", (Cell){8, 7},
                             "enemies.cog-rat.damage = 60\n" TOP("thick-fur", 4) "gifts.thick-fur.modify.armour = 0");
    stage_wait(stage, 1);
    int32_t plain = duel_lost_hp(stage, "knight");
    stage = duel_open("cog-rat", (Cell){8, 7},
                      "enemies.cog-rat.damage = 60\n" TOP("thick-fur", 5) "gifts.thick-fur.modify.armour = 0");
    stage_wait(stage, 1);
    assert_int_equal(duel_lost_hp(stage, "knight"), plain / 2);
}

TEST(a_top_rank_blow_rusts_or_shoves) {
    Stage *stage = duel_open("dummy", (Cell){8, 7}, "knight.claws = 1\n" TOP("sharp-claws", 5));
    stage_play(stage, "e");
    assert_true(duel_has_buff(stage, "foe", "rusting"));
    stage = duel_open("dummy", (Cell){8, 7}, "knight.claws = 1\n" TOP("long-arms", 3));
    stage_play(stage, "e");
    assert_at(stage, "foe", 9, 7);
}

TEST(a_top_rank_leap_stuns_or_winds_gifts) {
    Stage *stage = duel_open("dummy", (Cell){10, 8}, TOP("spring-heels", 3));
    stage_play(stage, "cast leap e");
    assert_true(duel_has_buff(stage, "foe", "stunned"));
    stage = duel_open("dummy", (Cell){1, 1}, "knight.gifts = [bear-roar, { gift = quick-wits, rank = 5 }]");
    stage_wait(stage, 1);
    int32_t countdown = stage->world->knight.gifts[0].countdown;
    stage_play(stage, "cast leap e");
    assert_int_equal(stage->world->knight.gifts[0].countdown, countdown - 4);
}

TEST(top_rank_brambles_throw_a_biter_back_and_second_wind_wards) {
    Stage *stage = duel_open("cog-rat", (Cell){8, 7}, "enemies.cog-rat.hp = 1000\n" TOP("bramble-coat", 5));
    stage_wait(stage, 1);
    assert_at(stage, "foe", 9, 7);
    stage = duel_open("cog-rat", (Cell){8, 7}, "knight { hp = 20, max-hp = 100 }\n" TOP("second-wind", 5));
    stage_wait(stage, 1);
    assert_true(duel_has_buff(stage, "knight", "warded"));
}

TEST(a_top_rank_lodestone_gathers_with_each_wave) {
    Stage *stage =
        duel_open("dummy", (Cell){1, 1},
                  TOP("lodestone", 3) "place += { crystal = 5, at = [13, 7] }\n"
                                      "waves { every = 9, first = 2, size = 1, near = 5, enemies = [dummy] }");
    stage_wait(stage, 4);
    assert_int_equal(stage->world->knight.xp, 5);
}

TEST(four_top_ranks_greet_each_floor) {
    Stage *stage = stage_open(ON_ARRIVAL TOP("big-heart", 5));
    assert_int_equal(stage_count(stage, EVENT_HEALED, "knight"), 1);
    stage = stage_open(ON_ARRIVAL TOP("honey-gut", 5));
    assert_non_null(pack_find(stage->world, stage_command(stage, "eat honey-cake")));
    stage = stage_open(ON_ARRIVAL TOP("old-wisdom", 5));
    assert_int_equal(stage->world->knight.tokens[TOKEN_REROLL],
                     world_mode(stage->world)->draft.tokens[TOKEN_REROLL] + 1);
    assert_true(item_is_known(stage->world, stage_ref(stage, TABLE_ITEM, "scroll-of-winding")));
    stage = stage_open(ON_ARRIVAL TOP("keen-eye", 5));
    EACH_ENTITY (entity, stage->world)
        if (entity->role == ROLE_PORTAL) assert_true(grid_is(&stage->world->grid, entity->physics.cell, TILE_SEEN));
}

RUN_TESTS(cmocka_unit_test(rain_leaves_puddles_that_carry_another_gifts_shock), cmocka_unit_test(hail_leaves_ice),
          cmocka_unit_test(a_spark_explodes_a_bag_of_flour), cmocka_unit_test(a_stone_hits_twice_on_water_and_on_ice),
          cmocka_unit_test(a_conker_hits_a_pile_of_three_twice_as_hard_as_one_alone),
          cmocka_unit_test(a_whirlwind_heaps_up_neighbours), cmocka_unit_test(a_pod_bursts_under_whatever_follows),
          cmocka_unit_test(thick_fur_wards_a_wait), cmocka_unit_test(a_top_rank_blow_rusts_or_shoves),
          cmocka_unit_test(a_top_rank_leap_stuns_or_winds_gifts),
          cmocka_unit_test(top_rank_brambles_throw_a_biter_back_and_second_wind_wards),
          cmocka_unit_test(a_top_rank_lodestone_gathers_with_each_wave),
          cmocka_unit_test(four_top_ranks_greet_each_floor))
