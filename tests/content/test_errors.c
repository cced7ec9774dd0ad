#include "loading.h"

TEST(a_misspelt_name_gets_its_place_and_a_suggestion) {
    assert_mod_error("enemies.x { hp = 1, max-stackng = 2 }",
                     "mod.conf:1:21: unknown key 'max-stackng' in an enemy; did you mean 'max-stacking'?");
    assert_mod_error("enemies.x { hpp = 1 }", "did you mean 'hp'?");
    assert_mod_error("enemies.x { hp = 1, sped = 1 }", "did you mean 'speed'?");
    assert_mod_error("enemies.x { hp = 1, STR = 1 }", "did you mean 'stats.STR'?");
    assert_mod_error("enemies.x { hp = 1, stats { STRR = 1 } }", "unknown stat 'STRR'; did you mean 'STR'?");
    assert_mod_error("enemys.x.hp = 1",
                     "mod.conf:1:1: unknown key 'enemys' at the top of the file; did you mean 'enemies'?");
    assert_mod_error("abilities.x = [{ DealDamge: 1 }]",
                     "mod.conf:1:18: unknown action 'DealDamge'; did you mean 'DealDamage'?");
    assert_mod_error("abilities.x = [{ ApplyBuff: burnin }]",
                     "mod.conf:1:29: unknown buff 'burnin'; did you mean 'burning'?");
    assert_mod_error("abilities.x = [{ Heal: 1, colision: Self }]", "did you mean 'collision'?");
    assert_mod_error("abilities.x = [{ Heal: 1, collision: \"Self|Othr\" }]", "did you mean 'Other'?");
    assert_mod_error("abilities.x = [{ Push { distanse = 2 } }]", "in Push; did you mean 'distance'?");
    assert_mod_error("abilities.x.shape = con", "did you mean 'cone'?");
    assert_mod_error("abilities.x.shape = dodecahedron", "the choices are adjacent, line,");
    assert_mod_error("behaviours.x = [{ Withn: 2 }]", "unknown node 'Withn'; did you mean 'Within'?");
    assert_mod_error("modes.x.rules = [wal]", "did you mean 'wall'?");
    assert_mod_error("knight.hp = 5", "only a scenario has it there");
}

TEST(wrong_types_and_ranges_are_errors) {
    assert_mod_error("enemies.x.hp = lots",
                     "mod.conf:1:16: 'hp' must be a whole number from 1 to 2000000000, but this is \"lots\"");
    assert_mod_error("enemies.x.hp = 0", "but this is 0");
    assert_mod_error("enemies.x.hp = 1.5", "but this is 1.5");
    assert_mod_error("enemies.x.hp = 18446744073709551617", "whole number");
    assert_mod_error("enemies.x.hp = 1e999999999999999999999", "whole number");
    assert_mod_error("enemies.x.hp = null", "but this is null");
    assert_mod_error("enemies.x.hp = [1]", "but this is a list");
    assert_mod_error("enemies.x { hp = 1, damage = -1 }", "'damage' must be");
    assert_mod_error("enemies.x { hp = 5, max-hp = 4 }", "below 'hp'");
    assert_mod_error("enemies.x { hp = 1, tramples = 1 }", "true or false");
    assert_mod_error("enemies.x { hp = 1, colour = red }", "a colour in quotes");
    assert_mod_error("enemies.x { hp = 1, name = \"a\\u0000\" }", "\\u0000");
    assert_mod_error("enemies.x { xp = 1 }", "an enemy needs the key 'hp'");
    assert_mod_error("enemies.x = 5", "'enemies.x' must be an enemy");
    assert_mod_error("enemies.\"a.b\".hp = 1", "cannot be an id");
    assert_mod_error("mod = 5", "'mod' must be");
    assert_mod_error("abilities.x = [DealDamage]", "DealDamage needs the key 'amount'");
    assert_mod_error("abilities.x = [{ Cleanse: 3 }]", "takes no value");
    assert_mod_error("abilities.x = [{ Heal: 1, Push: 1 }]", "braces of its own");
    assert_mod_error("text.x = [a]", "'x' must be text");
}

TEST(definitions_are_checked_against_each_other) {
    assert_mod_error("loot.x = [{ loot = x }]", "leads into a cycle");
    assert_mod_error("loot.x = [{ weight = 1 }]", "either 'item' or 'loot'");
    assert_mod_error("gifts { x.evolves-into = y, y {} }", "whose type is evolution");
    assert_mod_error("gifts.x.ranks = 2, modes.x.knight.gifts = [{ gift = x, rank = 3 }]", "'x' has only 2");
    assert_mod_error("modes.x.rules = [{ rule = wall, overrides = obstacle }]", "not in this list");
    assert_mod_error("modes.x.rules = [{ rule = wall, overrides = wall }]", "form a cycle");
    assert_mod_error("terrain.x {}, regions.x { generator = rooms, wall = x, floor = x }", "that is a wall");
    assert_mod_error("stats.rank {}", "formulas could not read");
    assert_mod_error("buffs.x.modify.hp = 1", "cannot be modified");
    assert_mod_error("dialogues.x = [{ text = a, when = { AtLeast: 1d6 } }]", "dice cannot be rolled");
}

TEST(text_as_people_type_it_gets_its_cause) {
    assert_mod_error("enemies.x { hp = 1, name = “Big rat” }", "mod.conf:1:28: this is a curly quote");
    assert_mod_error("abilities.x = [{ DealDamage: 1d6+2 }]", "put the whole formula or text in double quotes");
    assert_mod_error("enemies.x { hp = 1, name = caf\xe9 }", "UTF-8");
}

TEST(an_inherited_fault_is_reported_once_where_it_was_written) {
    assert_mod_error(
        "templates.beast {\n  hp = 0\n}\nenemies.x = ${templates.beast}\nenemies.y = ${enemies.x} { xp = 1 }",
        "mod.conf:2:8: 'hp' must be");
    assert_mod_error("buffs.burning.turns = -1", "mod.conf:1:23: ");
    assert_mod_error("enemies.x = ${enemies.nobody} { xp = 1 }", "is not defined");
}

TEST(all_errors_come_at_once) {
    assert_null(load_mod("enemies.x { hp = 1, dmage = 1 }\n"
                         "abilities.x = [{ DealDamage: 2 * STR }]\n"
                         "items.x { category = wand, zap = nothing, range = 0 }\n"
                         "buffs.x.turns = ${missing}"));
    assert_int_equal(load_error_count(), 5);
    assert_contains(load_messages(), "mod.conf:3:34: unknown ability 'nothing'\n    items.x { category");
}

TEST(stats_are_limited) {
    Buffer text = {0};
    for (int32_t i = 0; i < STAT_LIMIT; i++) buffer_format(&text, "stats.s%d {}\n", i);
    assert_null(load_mod(text.data));
    assert_contains(load_messages(), "too many stats: the limit is 63");
    buffer_free(&text);
}

RUN_TESTS(cmocka_unit_test(a_misspelt_name_gets_its_place_and_a_suggestion),
          cmocka_unit_test(wrong_types_and_ranges_are_errors),
          cmocka_unit_test(definitions_are_checked_against_each_other),
          cmocka_unit_test(text_as_people_type_it_gets_its_cause),
          cmocka_unit_test(an_inherited_fault_is_reported_once_where_it_was_written),
          cmocka_unit_test(all_errors_come_at_once), cmocka_unit_test(stats_are_limited))
