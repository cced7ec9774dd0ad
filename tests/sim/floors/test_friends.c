/* The knight's friends, and the horde's answers: tramples that scale, aiming ahead, and what gifts cannot mow. */
#include "support/stage.h"

#define BEE "enemies.bee { hp = 20, damage = 2, side = knight, behaviour = [Hunt, Follow] }\n"
#define POST "enemies.post { hp = 100, speed = 0, xp = 2, max-stacking = 2 }\n"

TEST(he_trades_places_with_a_friend_and_never_strikes_one) {
    Stage *stage = stage_open(
        CORRIDOR BEE
        "enemies.hut { hp = 9, side = knight, speed = 0, traits = [immovable] }\n"
        "knight.claws = 5, place = [{ enemy = bee, at = [2, 1] }, { enemy = hut, at = [3, 1] }], commands = [e, e]");
    assert_at(stage, "knight", 2, 1);
    assert_at(stage, "bee", 1, 1);
    assert_hp(stage, "hut", 9);
    assert_int_equal(stage->world->turn, 1);
}

TEST(he_reaches_past_any_friend_to_a_chest_or_a_portal) {
    Stage *stage = stage_open(CORRIDOR BEE "enemies.bee.speed = 0, knight.at = [2, 1], commands = [w, e]\n"
                                           "place = [{ chest = [], at = [1, 1] }, { enemy = bee, at = [1, 1] }\n"
                                           "  { portal = mill, at = [3, 1] }, { enemy = bee, at = [3, 1] }]");
    assert_int_equal(stage_count(stage, EVENT_CHEST_OPENED, NULL), 1);
    assert_int_equal(stage->world->phase, PHASE_TRAVEL);
}

TEST(a_friend_hunts_and_the_horde_strikes_back) {
    Stage *stage = stage_open(
        CORRIDOR BEE "enemies.biter { hp = 9, damage = 3 }\n"
                     "place = [{ enemy = bee, at = [2, 1] }, { enemy = biter, at = [5, 1] }], commands = [wait, wait]");
    assert_hp(stage, "biter", 7);
    assert_hp(stage, "bee", 17);
}

TEST(shots_pass_over_a_friend) {
    Stage *stage =
        stage_open(CORRIDOR BEE POST "enemies.bee.speed = 0, items.pin { category = ammunition, damage = 4 }\n"
                                     "knight.pack = [pin], place = [{ enemy = bee, at = [2, 1] }, { enemy = post, at = "
                                     "[4, 1] }], commands = [\"throw pin e\"]");
    assert_hp(stage, "bee", 20);
    assert_hp(stage, "post", 96);
}

TEST(a_trample_keeps_pace_with_the_horde_and_pays_more) {
    Stage *stage = stage_open(CORRIDOR POST "enemies.ox { hp = 5, damage = 1, tramples = true }\n"
                                            "waves.hp = 700, trample-damage = horde, trample-xp = 250, knight.triggers "
                                            "= [{ on = crush, do = [{ GainGold: 1 }] }]\n"
                                            "place = [{ enemy = ox, at = [6, 1], script = [w] }, { enemy = post, at = "
                                            "[5, 1], count = 2 }], commands = [wait]");
    assert_string_equal(stage_amounts(stage, EVENT_TRAMPLED, NULL), "2");
    assert_string_equal(stage_amounts(stage, EVENT_APPEARED, NULL), "5 5");
    assert_int_equal(stage->world->knight.gold, 2);
}

TEST(a_treants_boughs_sweep_the_horde_beside_its_charge_and_miss_the_knight) {
    Stage *stage = stage_open(ROOM POST "enemies.post.hp = 9, place = [{ enemy = treant, at = [12, 7] }\n"
                                        "  { enemy = post, at = [10, 6], count = 2 }, { enemy = post, at = [10, 9], "
                                        "name = far }], commands = [wait, wait, n]");
    assert_at(stage, "treant", 5, 7);
    assert_int_equal(stage_count(stage, EVENT_DIED, "post"), 2);
    assert_hp(stage, "far", 9);
    assert_hp(stage, "knight", 100);
}

TEST(lead_aims_where_he_is_heading) {
    Stage *stage =
        stage_open(ROOM "enemies.mortar { hp = 5, behaviour = [{ WindUp { lead = 2, turns = 2\n"
                        "  ability { shape = blast, range = 9, radius = 0, actions = [{ DealDamage: 7 }] } } }] }\n"
                        "place = [{ enemy = mortar, at = [4, 7] }], commands = [n]");
    assert_int_equal(stage_threat_turns(stage, (Cell){7, 4}), 2);
    stage_play(stage, "n, n");
    assert_hp(stage, "knight", 93);
}

TEST(gift_resistance_spares_it_from_gifts_alone) {
    Stage *stage = stage_open(
        CORRIDOR POST "enemies.post.gift-resistance = 90, place = [{ enemy = post, at = [2, 1] }]\n"
                      "gifts.jab.ability = [{ DealDamage: 20 }], knight { claws = 10, gifts = [jab] }, commands = [e]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "post"), "10 2");
}

TEST(a_mode_may_cap_the_knights_resistance_and_nobody_elses) {
#define PROOF                                                                                                          \
    CORRIDOR POST                                                                                                      \
        "enemies.post { damage = 20, speed = 100, stats.resistance = 100, behaviour = [Strike] }\n"                    \
        "place = [{ enemy = post, at = [2, 1] }], knight { claws = 20, stats.resistance = 120 }, commands = [e]\n"
    Stage *stage = stage_open(PROOF);
    assert_int_equal(world_knight(stage->world)->status.hp, world_knight(stage->world)->status.max_hp);
    stage = stage_open(PROOF "most-resistance = 75");
    assert_int_equal(world_knight(stage->world)->status.hp, world_knight(stage->world)->status.max_hp - 5);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "post"), "0");
}

TEST(damage_stops_at_least_hp) {
    Stage *stage = stage_open(CORRIDOR POST "enemies.post.least-hp = 60, place = [{ enemy = post, at = [2, 1] }]\n"
                                            "knight.claws = 30, commands = [e, e, e]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "post"), "30 10 0");
}

RUN_TESTS(cmocka_unit_test(he_trades_places_with_a_friend_and_never_strikes_one),
          cmocka_unit_test(he_reaches_past_any_friend_to_a_chest_or_a_portal),
          cmocka_unit_test(a_friend_hunts_and_the_horde_strikes_back), cmocka_unit_test(shots_pass_over_a_friend),
          cmocka_unit_test(a_trample_keeps_pace_with_the_horde_and_pays_more),
          cmocka_unit_test(a_treants_boughs_sweep_the_horde_beside_its_charge_and_miss_the_knight),
          cmocka_unit_test(lead_aims_where_he_is_heading), cmocka_unit_test(gift_resistance_spares_it_from_gifts_alone),
          cmocka_unit_test(a_mode_may_cap_the_knights_resistance_and_nobody_elses),
          cmocka_unit_test(damage_stops_at_least_hp))
