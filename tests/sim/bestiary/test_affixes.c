/* What each affix does to an elite's neighbours, and what it leaves. The knight starts at [7, 7]. */
#include "duel.h"

#include "base/memory/buffer.h"

/* Turns within which every aura has been cast. */
enum { AURA_TURNS = 4 };

/* A post that never moves, named "elite", at [10, 7]. Its neighbour "foe" is rooted beside the knight. */
static Stage *open_elite(const char *affix, const char *more) {
    Buffer text = {0};
    buffer_format(&text,
                  "enemies.post { hp = 6, speed = 0, max-stacking = 4 }\n"
                  "enemies.biter { hp = 100, damage = 4, traits = [rooted] }\n"
                  "place += { enemy = post, name = elite, affix = %s, at = [10, 7] }\n%s",
                  affix, more);
    Stage *stage = duel_open("biter", (Cell){8, 7}, buffer_text(&text));
    buffer_free(&text);
    return stage;
}

/* What the knight loses in so many turns, once the aura is up. */
static int32_t harm_in_turns(Stage *stage, int32_t turns) {
    stage_wait(stage, AURA_TURNS);
    int32_t before = duel_lost_hp(stage, "knight");
    stage_wait(stage, turns);
    return duel_lost_hp(stage, "knight") - before;
}

TEST(an_elite_resists_gifts_but_never_more_than_a_tough_kind_does) {
    Stage *stage = open_elite("mending", "place += { enemy = treant, affix = mending, at = [0, 0] }\n"
                                         "place += { enemy = treant, name = plain, at = [14, 14] }");
    assert_int_equal(duel_stat(stage, "elite", STAT_GIFT_RESISTANCE), 50);
    assert_int_equal(duel_stat(stage, "treant", STAT_GIFT_RESISTANCE), duel_stat(stage, "plain", STAT_GIFT_RESISTANCE));
}

TEST(warding_shields_its_neighbours_until_it_dies) {
    Stage *stage = open_elite("warding", "");
    stage_wait(stage, AURA_TURNS);
    assert_int_equal(duel_hit(stage, "foe", 10), 3);
    duel_kill(stage, "elite");
    stage_wait(stage, AURA_TURNS);
    assert_int_equal(duel_hit(stage, "foe", 10), 10);
}

TEST(drumming_hurries_its_neighbours) {
    assert_int_equal(harm_in_turns(open_elite("drumming", ""), 4), 6 * 4);
}

TEST(splitting_leaves_ordinary_ones_of_its_kind) {
    Stage *stage = open_elite("splitting", "");
    duel_kill(stage, "elite");
    assert_int_equal(duel_count_kind(stage, "post"), 4);
    duel_kill(stage, "post");
    assert_int_equal(duel_count_kind(stage, "post"), 3);
}

TEST(bursting_leaves_a_marked_bomb_that_hurts_both_sides) {
    Stage *stage = open_elite("bursting", "knight.at = [10, 9]");
    duel_kill(stage, "elite");
    stage_wait(stage, 2);
    assert_int_equal(stage_threat_turns(stage, (Cell){10, 9}), 2);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    stage_wait(stage, 2);
    assert_true(duel_lost_hp(stage, "knight") > 0);
    assert_true(duel_lost_hp(stage, "foe") > 0);
}

TEST(bossy_goads_its_neighbours_and_its_fall_scatters_them) {
    Stage *stage = open_elite("bossy", "");
    assert_int_equal(harm_in_turns(stage, 1), 6);
    duel_kill(stage, "elite");
    assert_true(duel_has_buff(stage, "foe", "afraid"));
}

TEST(mending_heals_its_neighbours_but_not_itself) {
    Stage *stage = open_elite("mending", "");
    duel_hit(stage, "foe", 5);
    duel_hit(stage, "elite", 5);
    stage_wait(stage, AURA_TURNS);
    assert_int_equal(duel_lost_hp(stage, "foe"), 0);
    assert_int_equal(duel_lost_hp(stage, "elite"), 5);
}

TEST(swarming_keeps_a_few_wasps_that_fall_with_it) {
    Stage *stage = open_elite("swarming", "");
    stage_wait(stage, 30);
    assert_int_equal(duel_count_kind(stage, "tin-wasp"), 4);
    duel_kill(stage, "elite");
    assert_int_equal(duel_count_kind(stage, "tin-wasp"), 0);
}

TEST(leaking_oils_the_ground_round_it) {
    Stage *stage = open_elite("leaking", "");
    stage_wait(stage, AURA_TURNS);
    assert_terrain(stage, 9, 7, "oil");
}

TEST(earthed_spares_its_neighbours_a_fire_and_shocks_them_as_it_dies) {
    Stage *stage = open_elite("earthed", "abilities.singe = [ { DealDamage { amount = 5, element = fire } } ]");
    stage_wait(stage, AURA_TURNS);
    stage_play(stage, "cast singe e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "foe"), "0");
    duel_kill(stage, "elite");
    assert_true(duel_lost_hp(stage, "foe") > 0);
}

TEST(venomous_makes_its_neighbours_blows_poison) {
    Stage *stage = open_elite("venomous", "");
    stage_wait(stage, AURA_TURNS);
    assert_true(duel_has_buff(stage, "knight", "poisoned"));
}

TEST(gilded_makes_its_neighbours_pay_and_leaves_a_chest) {
    Stage *stage = open_elite("gilded", "");
    stage_wait(stage, AURA_TURNS);
    duel_kill(stage, "foe");
    assert_int_equal(stage->world->knight.gold, 1);
    duel_kill(stage, "elite");
    assert_int_equal(stage->world->role_counts[ROLE_CHEST], 1);
}

TEST(a_spare_spring_is_for_the_knight_alone_and_charges_his_wand) {
    Stage *stage = open_elite("warding", "knight { at = [10, 6], pack = [ { item = wand-of-fire, value = 200 } ] }\n"
                                         "place += { enemy = cog-rat, at = [10, 8], script = [n, s] }");
    duel_kill(stage, "elite");
    stage_wait(stage, 2);
    assert_true(duel_has_hazard(stage, (Cell){10, 7}, "spare-spring"));
    stage_play(stage, "s");
    assert_true(world_follow(stage->world, world_knight(stage->world)->family.first_child)->item.value > 200);
    assert_false(duel_has_hazard(stage, (Cell){10, 7}, "spare-spring"));
}

TEST(every_elite_leaves_a_charge_gold_or_a_chest) {
    Stage *shipped = stage_open(ROOM);
    int32_t count = defs_count(shipped->defs, TABLE_AFFIX);
    for (Ref affix = 1; affix <= count; affix++) {
        Stage *stage = open_elite(defs_affix(stage_open(ROOM)->defs, affix)->head.id, "");
        duel_kill(stage, "elite");
        assert_true(duel_has_hazard(stage, (Cell){10, 7}, "spare-spring") || stage->world->knight.gold >= 10 ||
                    stage->world->role_counts[ROLE_CHEST]);
    }
}

RUN_TESTS(cmocka_unit_test(an_elite_resists_gifts_but_never_more_than_a_tough_kind_does),
          cmocka_unit_test(warding_shields_its_neighbours_until_it_dies),
          cmocka_unit_test(drumming_hurries_its_neighbours),
          cmocka_unit_test(splitting_leaves_ordinary_ones_of_its_kind),
          cmocka_unit_test(bursting_leaves_a_marked_bomb_that_hurts_both_sides),
          cmocka_unit_test(bossy_goads_its_neighbours_and_its_fall_scatters_them),
          cmocka_unit_test(mending_heals_its_neighbours_but_not_itself),
          cmocka_unit_test(swarming_keeps_a_few_wasps_that_fall_with_it),
          cmocka_unit_test(leaking_oils_the_ground_round_it),
          cmocka_unit_test(earthed_spares_its_neighbours_a_fire_and_shocks_them_as_it_dies),
          cmocka_unit_test(venomous_makes_its_neighbours_blows_poison),
          cmocka_unit_test(gilded_makes_its_neighbours_pay_and_leaves_a_chest),
          cmocka_unit_test(a_spare_spring_is_for_the_knight_alone_and_charges_his_wand),
          cmocka_unit_test(every_elite_leaves_a_charge_gold_or_a_chest))
