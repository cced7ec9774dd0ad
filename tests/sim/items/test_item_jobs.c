/* What shipped items do with the ground, with friends and with the horde's growth. */
#include "kit.h"

#include "sim/world/ground.h"

#define SURE KIT "knight.stats.accuracy = 100, enemies.dummy.hp = 5000\n"
#define WAND(id) "{ item = " id ", value = 500 }"
#define FRIEND "enemies.friend { hp = 10, max-hp = 100, side = knight, behaviour = stand }\n"

static const char *ground_at(const Stage *stage, int32_t x, int32_t y) {
    return ground_terrain(stage->world, (Cell){x, y})->head.id;
}

static int32_t harm_to(const Stage *stage, const char *who) {
    const Status *status = &stage_get(stage, who)->status;
    return status->max_hp - status->hp;
}

/* To a dummy in the next cell, by the item's own way of doing harm. The scenario ties the horde to his purse. */
static int32_t harm_by(Stage *stage, Ref kind, bool late) {
    kit_restart(stage, 1);
    stage->world->knight.gold = late;
    Entity *item = kit_give(stage, kind);
    const ItemDef *def = item_def(stage->world, item);
    if (def->category == CATEGORY_WEAPON) {
        kit_play(stage, "wield", item, "");
        stage_play(stage, "e");
    } else {
        kit_play(stage, item_has_charges(def) ? "zap" : "throw", item, "e");
    }
    stage_wait(stage, 8);
    int32_t harm = 0;
    for (int32_t i = 0; i < arrcount(stage->events); i++)
        if (stage->events[i].type == EVENT_DAMAGED && stage->events[i].who.role == ROLE_ENEMY)
            harm += stage->events[i].damaged.amount;
    return harm;
}

#define TARGET SURE CORRIDOR "place = [ { enemy = dummy, at = [2, 1] } ]\n"

TEST(harm_keeps_pace_with_the_horde) {
    enum { A_KNOCK = 3 }; /* what a thing that is not meant for it does when thrown */
    Stage *stage = stage_open(TARGET "waves.hp = \"100 + 400 * gold\", enemies.dummy.traits = [immovable]");
    int32_t tried = 0;
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        const ItemDef *def = defs_item(stage->defs, kind);
        int32_t before = harm_by(stage, kind, false);
        if (before <= A_KNOCK || !*def->head.description) continue;
        int32_t after = harm_by(stage, kind, true);
        if (after < 4 * before) fail_msg("%s deals %d, and later only %d", def->head.id, before, after);
        tried++;
    }
    assert_true(tried >= 45);
}

TEST(every_potion_is_lobbed_alike) {
    Stage *stage = stage_open(ROOM);
    const ItemDef *healing = defs_item(stage->defs, stage_ref(stage, TABLE_ITEM, "potion-of-healing"));
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        const ItemDef *def = defs_item(stage->defs, kind);
        if (def->category == CATEGORY_POTION) assert_true(def->lobbed && def->range == healing->range);
    }
}

TEST(a_bomb_that_hits_nobody_sets_off_a_keg) {
    Stage *stage = stage_open(SURE ROOM "knight.pack = [pinecone-bomb]\n"
                                        "place = [ { obstacle = powder-keg, at = [11, 9] }\n"
                                        "  { enemy = dummy, at = [11, 11] } ]");
    stage_play(stage, "throw pinecone-bomb e 4");
    assert_int_equal(stage->world->role_counts[ROLE_OBSTACLE], 0);
    assert_true(harm_to(stage, "dummy") > 0);
}

TEST(a_whirlpool_leaves_a_puddle_that_carries_shock_and_dries) {
    Stage *stage = stage_open(
        SURE ROOM "knight.pack = [" WAND("wand-of-whirlpools") ", potion-of-storms]\n"
                                                               "enemies.dummy.traits = [immovable]\n"
                                                               "place = [ { enemy = dummy, at = [12, 7] } ]");
    const char *dry = ground_at(stage, 12, 9);
    stage_play(stage, "zap wand-of-whirlpools e");
    assert_string_equal(ground_at(stage, 12, 9), "puddle");
    stage_wait(stage, 10);
    arrclear(stage->events);
    stage_play(stage, "throw potion-of-storms e 5");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "1 12 6");
    stage_wait(stage, 20);
    assert_string_equal(ground_at(stage, 12, 9), dry);
}

TEST(banishment_leaves_a_pit_for_the_next_pile_and_then_closes) {
    Stage *stage = stage_open(SURE ROOM "knight.pack = [" WAND("wand-of-banishment") "," WAND(
        "wand-of-gusts") "]\n"
                         "place = [ { enemy = dummy, count = 3, at = [11, 7] }\n"
                         "  { enemy = dummy, count = 2, at = [10, 8], script = [n] } ]");
    stage_play(stage, "zap wand-of-banishment e");
    assert_string_equal(ground_at(stage, 11, 7), "pit");
    stage_play(stage, "zap wand-of-gusts e");
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 0);
    stage_wait(stage, 30);
    assert_string_not_equal(ground_at(stage, 11, 7), "pit");
}

TEST(a_staff_of_steam_leaves_steam) {
    Stage *stage = stage_open(ROOM "knight.pack = [" WAND("staff-of-steam") "], commands = [\"zap staff-of-steam e\"]");
    assert_string_equal(ground_at(stage, 11, 8), "steam");
}

TEST(guard_bees_fight_for_him_and_go_home) {
    Stage *stage =
        stage_open(SURE ROOM "knight.pack = [" WAND("staff-of-swarms") "]\n"
                                                                       "place = [ { enemy = dummy, at = [11, 10] } ]");
    stage_play(stage, "zap staff-of-swarms e");
    assert_int_equal(stage->world->side_counts[SIDE_KNIGHT], 3);
    stage_wait(stage, 12);
    assert_true(harm_to(stage, "dummy") > 0);
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 1);
}

TEST(a_thrown_potion_heals_and_armours_a_friend_but_no_foe) {
    Stage *stage = stage_open(SURE CORRIDOR FRIEND
                              "knight.pack = [potion-of-healing, potion-of-ironbark]\n"
                              "place = [ { enemy = friend, at = [4, 1] }, { enemy = dummy, hp = 9, at = [5, 1] } ]");
    stage_play(stage, "throw potion-of-healing e 3, throw potion-of-ironbark e 3");
    assert_hp(stage, "friend", 35);
    assert_hp(stage, "dummy", 9);
    assert_true(kit_has_buff(stage, "friend", "ironbark") && !kit_has_buff(stage, "dummy", "ironbark"));
}

TEST(rust_lets_gifts_through_armour) {
    Stage *stage = stage_open(TARGET "enemies.dummy.gift-resistance = 80, gifts.jab.ability = [{ DealDamage: 20 }]\n"
                                     "knight { gifts = [jab], pack = [potion-of-rust] }");
    stage_play(stage, "wait, drink potion-of-rust");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "4 21");
}

TEST(a_sword_strikes_twice_at_the_stunned_and_an_axe_at_a_trampler) {
    Stage *stage = stage_open(TARGET "knight.pack = [ { item = short-sword, equipped = true }, river-stone ]");
    stage_play(stage, "e, throw river-stone e, e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "12 4 12 12");
    stage =
        stage_open(TARGET "enemies.dummy.tramples = true, knight.pack = [ { item = felling-axe, equipped = true } ]");
    stage_play(stage, "e");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, "dummy"), "8 8");
}

TEST(the_sickle_heals_only_to_a_third) {
    Stage *stage =
        stage_open(TARGET "knight { hp = 20, max-hp = 100, pack = [ { item = leech-sickle, equipped = true } ] }");
    for (int32_t i = 0; i < 20; i++) stage_play(stage, "e");
    assert_hp(stage, "knight", 34);
}

TEST(the_mantle_must_refill) {
    Stage *stage = stage_open(TARGET "knight.pack = [ { item = storm-mantle, equipped = true } ]");
    stage_wait(stage, 20);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "dummy"), 2);
}

TEST(the_poncho_does_not_slide) {
    Stage *stage = stage_open(CORRIDOR "knight.pack = [ { item = pilgrims-poncho, equipped = true } ]\n"
                                       "place = [ { terrain = ice, at = [2, 1] } ], commands = [e]");
    assert_at(stage, "knight", 2, 1);
}

TEST(the_owl_ring_winds_only_a_spent_wand) {
    Stage *stage = stage_open(ROOM "waves { every = 2, size = 0 }\n"
                                   "knight.pack = [ { item = owl-ring, increment = 20, equipped = true }\n"
                                   "  { item = wand-of-fire, value = 50 }, { item = wand-of-frost, value = 150 } ]");
    stage_wait(stage, 10);
    assert_int_equal(item_charges(kit_item(stage, "wand-of-fire")), 1);
    assert_int_equal(item_charges(kit_item(stage, "wand-of-frost")), 2);
}

TEST(the_magpie_ring_pays_for_the_trampled) {
    Stage *stage = stage_open(CORRIDOR "knight.pack = [ { item = magpie-ring, increment = 10, equipped = true } ]\n"
                                       "place = [ { enemy = treant, at = [6, 1], script = [w, w] }\n"
                                       "  { enemy = cog-rat, count = 3, at = [5, 1], script = [wait, wait] } ]");
    stage_wait(stage, 2);
    assert_int_equal(stage->world->knight.gold, 3);
}

TEST(a_lobbed_glowcap_dazzles) {
    Stage *stage = stage_open(TARGET "knight.pack = [glowcap], commands = [\"throw glowcap e 2\"]");
    assert_true(kit_has_buff(stage, "dummy", "dazzled"));
}

RUN_TESTS(cmocka_unit_test(harm_keeps_pace_with_the_horde), cmocka_unit_test(every_potion_is_lobbed_alike),
          cmocka_unit_test(a_bomb_that_hits_nobody_sets_off_a_keg),
          cmocka_unit_test(a_whirlpool_leaves_a_puddle_that_carries_shock_and_dries),
          cmocka_unit_test(banishment_leaves_a_pit_for_the_next_pile_and_then_closes),
          cmocka_unit_test(a_staff_of_steam_leaves_steam), cmocka_unit_test(guard_bees_fight_for_him_and_go_home),
          cmocka_unit_test(a_thrown_potion_heals_and_armours_a_friend_but_no_foe),
          cmocka_unit_test(rust_lets_gifts_through_armour),
          cmocka_unit_test(a_sword_strikes_twice_at_the_stunned_and_an_axe_at_a_trampler),
          cmocka_unit_test(the_sickle_heals_only_to_a_third), cmocka_unit_test(the_mantle_must_refill),
          cmocka_unit_test(the_poncho_does_not_slide), cmocka_unit_test(the_owl_ring_winds_only_a_spent_wand),
          cmocka_unit_test(the_magpie_ring_pays_for_the_trampled), cmocka_unit_test(a_lobbed_glowcap_dazzles))
