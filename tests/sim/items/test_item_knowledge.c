/* Looks, and learning what lies behind them. */
#include "kit.h"

#define UNKNOWN KIT CORRIDOR "unidentified = true\n"

static bool is_disguised(Category category) {
    return category == CATEGORY_POTION || category == CATEGORY_SCROLL || category == CATEGORY_WAND;
}

static Entity *give(Stage *stage, const char *id) {
    return kit_give(stage, stage_ref(stage, TABLE_ITEM, id));
}

static bool is_known(const Stage *stage, const char *id) {
    return item_is_known(stage->world, stage_ref(stage, TABLE_ITEM, id));
}

TEST(each_potion_scroll_and_wand_has_a_look_of_its_own) {
    Stage *stage = stage_open(CORRIDOR "unidentified = true");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        kit_restart(stage, seed);
        bool *taken = ARENA_NEW(&stage->arena, bool, defs_count(stage->defs, TABLE_LOOK) + 1);
        for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
            const ItemDef *def = defs_item(stage->defs, kind);
            const LookDef *look = defs_look(stage->defs, item_look(stage->world, kind));
            ItemFace face = item_face(stage->world, kind);
            const DefHead *shown = is_disguised(def->category) ? &look->head : &def->head;
            assert_int_equal(face.known, !is_disguised(def->category));
            assert_string_equal(face.name, shown->name);
            assert_string_equal(face.description, shown->description);
            assert_string_equal(face.sprite, shown->sprite);
            if (face.known) continue;
            assert_int_equal(look->category, def->category);
            assert_false(taken[look->head.ref]);
            taken[look->head.ref] = true;
        }
    }
}

TEST(over_many_runs_a_potion_wears_every_potion_look) {
    Stage *stage = stage_open(UNKNOWN);
    Ref healing = stage_ref(stage, TABLE_ITEM, "potion-of-healing");
    int32_t *times = ARENA_NEW(&stage->arena, int32_t, defs_count(stage->defs, TABLE_LOOK) + 1);
    for (uint64_t seed = 1; seed <= 600; seed++) {
        stage->world->setup.seed = seed;
        items_deal_looks(stage->world);
        times[item_look(stage->world, healing)]++;
    }
    for (Ref look = 1; look <= defs_count(stage->defs, TABLE_LOOK); look++)
        assert_int_equal(times[look] > 0, defs_look(stage->defs, look)->category == CATEGORY_POTION);
}

TEST(drinking_reading_and_zapping_teach_that_template_alone) {
    Stage *stage = stage_open(UNKNOWN);
    give(stage, "potion-of-might");
    kit_play(stage, "drink", give(stage, "potion-of-might"), "");
    kit_play(stage, "read", give(stage, "scroll-of-mapping"), "");
    kit_play(stage, "zap", give(stage, "wand-of-frost"), "e");
    stage_play(stage, "drink potion-of-might, zap wand-of-frost e");
    assert_true(is_known(stage, "potion-of-might") && is_known(stage, "scroll-of-mapping") &&
                is_known(stage, "wand-of-frost"));
    assert_int_equal(stage_count(stage, EVENT_IDENTIFIED, NULL), 3);
    assert_false(is_known(stage, "potion-of-fire"));
}

TEST(a_thrown_potion_is_learnt_only_if_it_shatters) {
    Stage *stage = stage_open(UNKNOWN "knight.at = [5, 1], place = [ { enemy = dummy, at = [9, 1] } ]");
    kit_play(stage, "throw", give(stage, "potion-of-frost"), "w");
    assert_false(is_known(stage, "potion-of-frost"));
    kit_play(stage, "throw", give(stage, "potion-of-frost"), "e");
    assert_true(is_known(stage, "potion-of-frost"));
}

TEST(a_spent_wand_or_a_wand_used_as_a_club_teaches_nothing) {
    Stage *stage = stage_open(UNKNOWN "place = [ { enemy = dummy, at = [2, 1] } ]");
    give(stage, "wand-of-fire")->item.value = CHARGE_VALUE;
    stage_play(stage, "zap wand-of-fire e, wield wand-of-fire, e, throw wand-of-fire e");
    assert_int_equal(stage->world->turn, 4);
    assert_false(is_known(stage, "wand-of-fire"));
}

TEST(identify_names_the_pack_and_shows_curses_but_not_what_is_elsewhere) {
    Stage *stage = stage_open(UNKNOWN "place = [ { item = potion-of-rust, at = [5, 1] } ]\n"
                                      "knight.pack = [scroll-of-identify, { item = vest, cursed = true }]");
    give(stage, "wand-of-gusts");
    assert_true(is_known(stage, "scroll-of-identify")); /* he packed it himself */
    stage_play(stage, "read scroll-of-identify");
    assert_true(is_known(stage, "wand-of-gusts"));
    assert_true(entity_has(kit_item(stage, "vest"), ENTITY_CURSE_KNOWN));
    assert_false(is_known(stage, "potion-of-rust"));
}

RUN_TESTS(cmocka_unit_test(each_potion_scroll_and_wand_has_a_look_of_its_own),
          cmocka_unit_test(over_many_runs_a_potion_wears_every_potion_look),
          cmocka_unit_test(drinking_reading_and_zapping_teach_that_template_alone),
          cmocka_unit_test(a_thrown_potion_is_learnt_only_if_it_shatters),
          cmocka_unit_test(a_spent_wand_or_a_wand_used_as_a_club_teaches_nothing),
          cmocka_unit_test(identify_names_the_pack_and_shows_curses_but_not_what_is_elsewhere))
