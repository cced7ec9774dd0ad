/* What each shipped relic gives, and what it costs. The knight starts at [7, 7], facing east. */
#include "duel.h"

#define WITH(relic) "knight.relics = [" relic "]\n"
#define WAND "knight.pack = [ { item = wand-of-fire, value = 100 } ]\n"
#define WAVES "waves { every = 6, first = 2, size = 1, near = 6, enemies = [dummy] }\n"
#define BITER "enemies.cog-rat { hp = 1000, damage = 30 }\n"

static const Cell AHEAD = {8, 7}, FAR_OFF = {0, 0};

static int32_t countdown(const Stage *stage) {
    return stage->world->knight.gifts[0].countdown;
}

static int32_t resistance(const Stage *stage, const char *element) {
    return creature_resistance(stage->world, world_knight(stage->world), stage_ref(stage, TABLE_ELEMENT, element));
}

TEST(dancing_shoes_change_places_with_a_pile_in_place_of_a_blow) {
    Stage *stage = duel_open("cog-rat", AHEAD,
                             WITH("dancing-shoes") BITER
                             "knight.claws = 5\nplace += { enemy = cog-rat, name = under, at = [8, 7] }");
    assert_true(stage_play(stage, "e"));
    assert_at(stage, "knight", 8, 7);
    assert_at(stage, "foe", 7, 7);
    assert_at(stage, "under", 7, 7);
    assert_int_equal(duel_lost_hp(stage, "foe") + duel_lost_hp(stage, "knight"), 0);
    stage = duel_open("dummy", AHEAD, WITH("dancing-shoes") "knight.claws = 5, enemies.dummy.traits = [immovable]");
    stage_play(stage, "e");
    assert_true(duel_lost_hp(stage, "foe") > 0);
}

TEST(the_millstone_softens_blows_and_forbids_the_leap) {
    Stage *stage = duel_open("cog-rat", AHEAD, WITH("millstone") BITER "place += { terrain = ice, at = [6, 7] }");
    stage_wait(stage, 1);
    assert_in_range(duel_lost_hp(stage, "knight"), 1, 29);
    assert_false(stage_play(stage, "cast leap w"));
    stage_play(stage, "w");
    assert_at(stage, "knight", 6, 7);
}

TEST(the_boots_trample_where_he_lands) {
    Stage *stage = duel_open("dummy", (Cell){10, 8}, WITH("seven-stone-boots"));
    stage_play(stage, "cast leap e");
    assert_true(duel_lost_hp(stage, "foe") > 0);
    assert_true(duel_stat(stage, "knight", stage_ref(stage, TABLE_STAT, "spring")) < 0);
}

TEST(the_watch_winds_gifts_while_he_waits) {
    Stage *stage = duel_open("dummy", FAR_OFF, WITH("stopped-watch") "knight.gifts = [bear-roar]");
    stage_play(stage, "e");
    int32_t before = countdown(stage);
    assert_true(before > 11);
    stage_play(stage, "e");
    assert_int_equal(countdown(stage), before - 1);
    stage_wait(stage, 1);
    assert_int_equal(countdown(stage), before - 5);
}

TEST(the_weathervane_fires_a_lance_both_ways_and_a_roar_once) {
    Stage *stage = duel_open(
        "dummy", (Cell){4, 7},
        WITH("weathervane") "knight.gifts = [thorn-lance]\nplace += { enemy = dummy, name = ahead, at = [10, 7] }");
    stage_wait(stage, 1);
    assert_true(duel_lost_hp(stage, "foe") > 0);
    assert_int_equal(duel_lost_hp(stage, "foe"), duel_lost_hp(stage, "ahead"));
    stage = duel_open("dummy", AHEAD, WITH("weathervane") "knight.gifts = [bear-roar]");
    stage_wait(stage, 1);
    assert_int_equal(stage_count(stage, EVENT_CAST, "knight"), 1);
}

TEST(the_scale_burns_a_biter_and_trades_fire_for_the_other_elements) {
    Stage *stage = duel_open("cog-rat", AHEAD, WITH("salamander-scale") BITER);
    stage_wait(stage, 1);
    assert_true(duel_has_buff(stage, "foe", "burning"));
    assert_int_equal(resistance(stage, "fire"), 100);
    assert_true(resistance(stage, "frost") < 0 && resistance(stage, "shock") < 0);
}

TEST(the_slippers_freeze_water_and_chill_what_he_leaves) {
    Stage *stage =
        duel_open("dummy", (Cell){6, 7}, WITH("winter-slippers") "place += { terrain = shallows, at = [9, 7] }");
    stage_play(stage, "e");
    assert_true(duel_has_buff(stage, "foe", "chilled"));
    assert_terrain(stage, 9, 7, "ice");
    stage_play(stage, "e");
    assert_at(stage, "knight", 9, 7);
}

TEST(the_rod_brings_a_bolt_with_each_wave) {
    Stage *stage =
        duel_open("dummy", (Cell){9, 7}, WITH("lightning-rod") WAVES "place += { terrain = shallows, at = [7, 7] }");
    stage_wait(stage, 4);
    assert_true(duel_lost_hp(stage, "foe") > 0);
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
}

TEST(the_can_leaves_oil_that_he_does_not_slip_on) {
    Stage *stage = duel_open("dummy", FAR_OFF, WITH("leaky-can"));
    stage_play(stage, "e, e, w");
    assert_terrain(stage, 9, 7, "oil");
    assert_at(stage, "knight", 8, 7);
}

TEST(the_coil_sets_off_gifts_with_a_zap_but_not_with_an_empty_wand) {
    Stage *stage = duel_open("dummy", FAR_OFF, WITH("copper-coil") WAND "knight.gifts = [bear-roar]");
    stage_wait(stage, 2);
    int32_t full = countdown(stage) + 1;
    stage_play(stage, "zap wand-of-fire e");
    assert_int_equal(countdown(stage), full);
    stage_play(stage, "zap wand-of-fire e");
    assert_true(countdown(stage) < full);
}

TEST(the_ferrule_pays_for_zaps_in_health) {
    Stage *stage = duel_open("dummy", (Cell){12, 7}, WITH("leech-ferrule") WAND);
    stage_play(stage, "zap wand-of-fire e, zap wand-of-fire e, zap wand-of-fire e");
    assert_int_equal(item_charges(pack_find(stage->world, stage_command(stage, "drop wand-of-fire"))), 1);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight"), 3);
}

TEST(the_glove_dodges_on_a_throw_and_brings_darts) {
    Stage *stage = duel_open("cog-rat", AHEAD, WITH("jugglers-glove") BITER "knight.pack = [dart]");
    stage_play(stage, "throw dart w");
    assert_int_equal(duel_lost_hp(stage, "knight"), 0);
    stage_wait(stage, 1);
    assert_true(duel_lost_hp(stage, "knight") > 0);
    stage = duel_open("dummy", FAR_OFF, WITH("jugglers-glove") WAVES);
    stage_wait(stage, 24);
    assert_non_null(pack_find(stage->world, stage_command(stage, "drop dart")));
}

TEST(the_purse_turns_gold_into_might_and_leaks) {
    Stage *stage = duel_open("cog-rat", AHEAD, WITH("misers-purse") BITER);
    int32_t gold = stage->world->knight.gold, might = duel_stat(stage, "knight", STAT_MIGHT);
    assert_true(might > 0);
    stage_wait(stage, 16);
    assert_int_equal(stage->world->knight.gold, gold - 16);
    assert_true(duel_stat(stage, "knight", STAT_MIGHT) < might);
}

TEST(the_horn_calls_treants_and_winds_gifts_with_their_work) {
    Stage *stage = duel_open("dummy", FAR_OFF, WITH("drovers-horn") WAVES);
    stage_wait(stage, 24);
    assert_int_equal(duel_count_kind(stage, "treant"), 1);
    assert_int_equal(resistance(stage, "force"), 75);
    stage = duel_open("dummy", (Cell){10, 8},
                      WITH("drovers-horn, seven-stone-boots") "enemies.dummy.hp = 1, knight.gifts = [bear-roar]");
    stage_wait(stage, 1);
    int32_t before = countdown(stage);
    stage_play(stage, "cast leap e");
    assert_int_equal(countdown(stage), before - 2);
}

TEST(the_bell_heals_with_each_wave_and_not_with_a_level) {
    Stage *stage =
        duel_open("dummy", FAR_OFF,
                  WITH("dinner-bell") WAVES
                  "knight { hp = 10, max-hp = 100 }\n"
                  "level-ups = true, on-level-up = ${modes.run.on-level-up}, place += { crystal = 10, at = [8, 7] }");
    stage_play(stage, "e, choose 1");
    stage_wait(stage, 20);
    assert_int_equal(stage->world->knight.level, 2);
    assert_true(stage->world->floor.wave > 0);
    assert_int_equal(stage_count(stage, EVENT_HEALED, "knight"), stage->world->floor.wave);
}

TEST(the_domino_topples_a_pile_and_not_its_neighbour) {
    Stage *stage = duel_open(
        "dummy", (Cell){9, 7},
        WITH("domino") "enemies.dummy.hp = 2, knight.claws = 5\nplace += { enemy = dummy, count = 4, at = [8, 7] }");
    stage_play(stage, "e");
    assert_int_equal(duel_count_kind(stage, "dummy"), 1);
    assert_int_equal(duel_lost_hp(stage, "foe"), 0);
}

TEST(the_tooth_heals_with_a_blow_and_spoils_meals) {
    Stage *stage = duel_open("dummy", AHEAD,
                             WITH("ticks-tooth") "knight { hp = 10, max-hp = 100, claws = 1, pack = [honey-cake] }");
    stage_play(stage, "e, eat honey-cake");
    assert_string_equal(stage_amounts(stage, EVENT_HEALED, "knight"), "2 7");
}

TEST(the_prism_sparks_with_each_crystal) {
    Stage *stage = duel_open("dummy", (Cell){8, 9}, WITH("cracked-prism") "place += { crystal = 1, at = [8, 7] }");
    stage_play(stage, "e");
    assert_true(duel_lost_hp(stage, "foe") > 0);
    assert_true(duel_stat(stage, "knight", STAT_LEARNING) < 0);
}

TEST(the_spare_heart_saves_him_once) {
    Stage *stage =
        duel_open("cog-rat", AHEAD, WITH("spare-heart") BITER "enemies.cog-rat.damage = 500, knight.hp = 110");
    stage_wait(stage, 1);
    assert_hp(stage, "knight", 51);
    assert_true(duel_gap(stage, "foe") > 1);
    for (int32_t turn = 0; turn < DUEL_PATIENCE && !world_is_over(stage->world); turn++) stage_wait(stage, 1);
    assert_int_equal(stage->world->phase, PHASE_DEAD);
}

TEST(the_satchel_trades_a_passive_slot_for_a_gift_slot) {
    Stage *stage = stage_open(ROOM WITH("patchwork-satchel"));
    assert_int_equal(gift_slots(stage->world, false).total, 7);
    assert_int_equal(gift_slots(stage->world, true).total, 5);
    assert_int_equal(stage->world->knight.tokens[TOKEN_BANISH], 1);
}

TEST(the_dice_trade_a_card_for_rerolls) {
    Stage *stage = stage_open(ROOM WITH("loaded-dice") "level-ups = true, place = [ { crystal = 40, at = [8, 7] } ]");
    stage_play(stage, "e");
    assert_int_equal(draft_offers(stage->world).count, 2);
    assert_int_equal(stage->world->knight.tokens[TOKEN_REROLL], 4);
    assert_int_equal(stage->world->knight.tokens[TOKEN_SKIP], 1);
}

TEST(a_heros_special_blow_is_not_a_leap) {
    Stage *stage = duel_open("dummy", AHEAD,
                             WITH("seven-stone-boots") "knight.claws = 1, hero = bramble\n"
                                                       "place += { enemy = dummy, name = behind, at = [6, 7] }");
    stage_play(stage, "wait, e");
    assert_int_equal(stage_count(stage, EVENT_CAST, "knight"), 1);
    assert_int_equal(duel_lost_hp(stage, "behind"), 0);
}

TEST(the_spare_heart_answers_the_ground_too) {
    Stage *stage =
        duel_open("dummy", FAR_OFF,
                  WITH("spare-heart") "knight { hp = 1, max-hp = 110 }\nplace += { terrain = flames, at = [8, 7] }");
    stage_play(stage, "e, wait");
    assert_false(duel_has_buff(stage, "knight", "spare-heart"));
    assert_true(stage_get(stage, "knight")->status.hp > 1);
}

RUN_TESTS(cmocka_unit_test(a_heros_special_blow_is_not_a_leap),
          cmocka_unit_test(the_spare_heart_answers_the_ground_too),
          cmocka_unit_test(dancing_shoes_change_places_with_a_pile_in_place_of_a_blow),
          cmocka_unit_test(the_millstone_softens_blows_and_forbids_the_leap),
          cmocka_unit_test(the_boots_trample_where_he_lands), cmocka_unit_test(the_watch_winds_gifts_while_he_waits),
          cmocka_unit_test(the_weathervane_fires_a_lance_both_ways_and_a_roar_once),
          cmocka_unit_test(the_scale_burns_a_biter_and_trades_fire_for_the_other_elements),
          cmocka_unit_test(the_slippers_freeze_water_and_chill_what_he_leaves),
          cmocka_unit_test(the_rod_brings_a_bolt_with_each_wave),
          cmocka_unit_test(the_can_leaves_oil_that_he_does_not_slip_on),
          cmocka_unit_test(the_coil_sets_off_gifts_with_a_zap_but_not_with_an_empty_wand),
          cmocka_unit_test(the_ferrule_pays_for_zaps_in_health),
          cmocka_unit_test(the_glove_dodges_on_a_throw_and_brings_darts),
          cmocka_unit_test(the_purse_turns_gold_into_might_and_leaks),
          cmocka_unit_test(the_horn_calls_treants_and_winds_gifts_with_their_work),
          cmocka_unit_test(the_bell_heals_with_each_wave_and_not_with_a_level),
          cmocka_unit_test(the_domino_topples_a_pile_and_not_its_neighbour),
          cmocka_unit_test(the_tooth_heals_with_a_blow_and_spoils_meals),
          cmocka_unit_test(the_prism_sparks_with_each_crystal), cmocka_unit_test(the_spare_heart_saves_him_once),
          cmocka_unit_test(the_satchel_trades_a_passive_slot_for_a_gift_slot),
          cmocka_unit_test(the_dice_trade_a_card_for_rerolls))
