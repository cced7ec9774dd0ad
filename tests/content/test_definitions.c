#include "loading.h"

#include "sim/query/ops.h"

#define ARGUMENT(Type, op, index) (*(const Type *)op_argument(op, &(op)->signature->params[index]))

static const char *name_of(const Op *op) {
    return op->signature->name;
}

TEST(an_enemy_gets_its_defaults_and_shorthands) {
    const Defs *defs = must_load_mod(
        "stats.WIT.default = 4\n"
        "enemies.x { hp = 9, speed = 50, stats.STR = 2, tramples = yes, on-death = Vanish, colour = \"#000000\" }");
    const EnemyDef *enemy = FIND(defs_enemy, defs, TABLE_ENEMY, "x");
    assert_string_equal(enemy->plural, "x");
    assert_string_equal(enemy->head.sprite, "enemies/x");
    assert_int_equal(enemy->stats.of[STAT_MAX_HP], 9);
    assert_int_equal(enemy->stats.of[STAT_SPEED], 50);
    assert_int_equal(enemy->stats.of[defs_find(defs, TABLE_STAT, "STR")], 2);
    assert_int_equal(enemy->stats.of[defs_find(defs, TABLE_STAT, "WIT")], 4);
    assert_int_equal(enemy->max_stacking, 1);
    assert_int_equal(enemy->colour, 1);
    assert_int_equal(enemy->perks.traits, trait_bit(TRAIT_TRAMPLES));
    assert_int_equal(enemy->perks.triggers.items[0].on, TRIGGER_DEATH);
    assert_int_equal(enemy->behaviour, defs_find(defs, TABLE_BEHAVIOUR, "chase"));
}

TEST(files_as_people_save_them_load_the_same) {
    static const char *const FORMS[] = {
        "# a rat\nenemies.x {\n  hp = 120\n}\n",
        "\xef\xbb\xbf# a rat\r\nenemies.x {\r\n\thp\t=\t120\r\n}",
        "# a rat\renemies.x {\r  hp = 120\r}\r",
        "enemies.x.hp\xc2\xa0=\xc2\xa0\"120\"",
        "enemies.x.hp = 120.0",
        "enemies.x.hp = 1.2e2",
        "{\"enemies\": {\"x\": {\"hp\": 120}}}",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        const Defs *defs = must_load_mod(FORMS[i]);
        assert_int_equal(FIND(defs_enemy, defs, TABLE_ENEMY, "x")->hp, 120);
    }
}

TEST(an_action_may_be_written_in_every_form) {
    const Defs *defs =
        must_load_mod("abilities.x = [Push, { Push: 2 }, { Push { slam = 3 }, collision: \"self | OTHER\" },"
                      "{ lca: { Push: 4 }, collision: SameKind }, { Use { shape = chain } }]");
    const Op *actions = FIND(defs_ability, defs, TABLE_ABILITY, "x")->actions.items;
    const int32_t distances[] = {1, 2, 1, 4};
    const uint32_t collisions[] = {0, 0, COLLISION_SELF | COLLISION_OTHER, COLLISION_SAME_KIND};
    for (int32_t i = 0; i < COUNT_OF(distances); i++) {
        assert_string_equal(name_of(&actions[i]), "Push");
        assert_int_equal(ARGUMENT(Formula, &actions[i], 0).constant, distances[i]);
        assert_int_equal(actions[i].collision, collisions[i]);
    }
    assert_int_equal(ARGUMENT(Formula, &actions[2], 1).constant, 3);
    const AbilityDef *inner = defs_ability(defs, ARGUMENT(Ref, &actions[4], 0));
    assert_string_equal(inner->head.id, "abilities.x.actions.4.Use.ability");
    assert_true(inner->range.constant == 8 && inner->radius.constant == 3 && inner->count.constant == 3);
}

TEST(nodes_are_numbered_parents_first_through_all_roots) {
    const Defs *defs =
        must_load_mod("behaviours.x = [{ when = { Within: 2 }, do = { Sequence: [{ Not: Sees }, Flee] } }, Chase]");
    const BehaviourDef *tree = FIND(defs_behaviour, defs, TABLE_BEHAVIOUR, "x");
    const Op *sequence = tree->roots.items[0].nodes.items, *children = op_children(sequence, 0).items;
    assert_true(sequence->id == 1 && sequence->last_id == 3);
    assert_true(children[0].family == OP_CONDITION && children[0].id == 2 && children[0].last_id == 2);
    assert_string_equal(name_of(tree->roots.items[1].nodes.items), "Chase");
    assert_int_equal(tree->roots.items[1].nodes.items->id, 4);
}

TEST(defaults_follow_other_keys) {
    const Defs *defs = must_load_mod("items.x { category = food, damage = 7 }, gifts.x.type = evolution\n"
                                     "dialogues.x { speaker = Owl, pages = [Who, { text = Me, speaker = Bear }] }\n"
                                     "modes.x.waves.every = 30, text.x.y = Hello");
    assert_int_equal(FIND(defs_item, defs, TABLE_ITEM, "x")->launched_damage.constant, 7);
    assert_int_equal(FIND(defs_gift, defs, TABLE_GIFT, "x")->ranks, 1);
    assert_string_equal(FIND(defs_dialogue, defs, TABLE_DIALOGUE, "x")->pages.items[0].speaker, "Owl");
    assert_string_equal(FIND(defs_dialogue, defs, TABLE_DIALOGUE, "x")->pages.items[1].speaker, "Bear");
    const ModeDef *mode = FIND(defs_mode, defs, TABLE_MODE, "x");
    assert_true(mode->waves.first == 30 && mode->knight.stats.of[STAT_MAX_HP] == 100);
    assert_string_equal(defs_head(defs, TABLE_TEXT, defs_find(defs, TABLE_TEXT, "x.y"))->name, "Hello");
}

TEST(null_removes_and_a_substituted_key_may_stand_at_the_top) {
    const Defs *defs =
        must_load_mod("tough = 50, enemies { x.hp = ${tough}, y.hp = 1, y = null }, buffs.burning.on-tick = null");
    assert_int_equal(FIND(defs_enemy, defs, TABLE_ENEMY, "x")->hp, 50);
    assert_int_equal(defs_find(defs, TABLE_ENEMY, "y"), 0);
    assert_int_equal(FIND(defs_buff, defs, TABLE_BUFF, "burning")->on_tick.count, 0);
}

TEST(resolved_text_gives_the_same_definitions) {
    const Defs *defs =
        must_load_scenario("rows = [\"..\"], map = ${rows}, knight.at = [1, 0], seed = 18446744073709551615");
    Diagnostics diagnostics = {0};
    Defs *again = content_load_resolved("replay", defs->resolved_text, strlen(defs->resolved_text), &diagnostics);
    require(again && again->scenario);
    assert_string_equal(again->resolved_text, defs->resolved_text);
    assert_true(again->scenario->seed == UINT64_MAX);
    for (TableId table = 0; table < TABLE_COUNT; table++) {
        assert_int_equal(defs_count(again, table), defs_count(defs, table));
        for (Ref ref = 1; ref <= defs_count(defs, table); ref++)
            assert_string_equal(defs_head(again, table, ref)->id, defs_head(defs, table, ref)->id);
    }
    defs_destroy(again);
    diagnostics_free(&diagnostics);
}

RUN_TESTS(cmocka_unit_test(an_enemy_gets_its_defaults_and_shorthands),
          cmocka_unit_test(files_as_people_save_them_load_the_same),
          cmocka_unit_test(an_action_may_be_written_in_every_form),
          cmocka_unit_test(nodes_are_numbered_parents_first_through_all_roots),
          cmocka_unit_test(defaults_follow_other_keys),
          cmocka_unit_test(null_removes_and_a_substituted_key_may_stand_at_the_top),
          cmocka_unit_test(resolved_text_gives_the_same_definitions))
