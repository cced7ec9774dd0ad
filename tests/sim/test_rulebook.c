#include "support/stage.h"

#include "sim/extras.h"
#include "sim/rules/rulebook.h"

#define THICKET_WITH_CRYSTAL                                                                                           \
    "place = [{ obstacle = thicket, at = [2, 1] }, { crystal = 5, at = [2, 1] }], commands = [e]\n"

TEST(content_gives_the_order) {
    Stage *stage = stage_open(CORRIDOR THICKET_WITH_CRYSTAL "rules = [obstacle, player-onto-crystal]");
    assert_string_equal(stage_refusals(stage, "knight"), "obstacle");
}

TEST(where_an_override_holds_only_it_is_checked) {
    Stage *stage =
        stage_open(CORRIDOR "items.boots { category = armour }, knight.pack = [boots]\n"
                            "rules = [obstacle, { rule = wall, overrides = obstacle, when { item = boots } }]\n"
                            "place = [{ obstacle = thicket, at = [2, 1] }], commands = [e, \"wear boots\", e, n]");
    assert_string_equal(stage_refusals(stage, "knight"), "obstacle wall");
    assert_at(stage, "knight", 2, 1);
}

TEST(an_override_takes_the_place_of_what_it_overrides) {
    Stage *stage = stage_open(CORRIDOR THICKET_WITH_CRYSTAL
                              "rules = [wall, obstacle, { rule = player-onto-crystal, overrides = wall }]");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-crystal");
}

TEST(a_rule_can_be_for_one_kind_or_for_all_but_a_trait) {
    Stage *stage =
        stage_open(CORRIDOR RAT BAT
                   "traits.ghostly {}, enemies.bat.traits = [ghostly], commands = [wait]\n"
                   "rules = [{ rule = forbidden, when { kind = rat } }, { rule = wall, unless { trait = ghostly } }]\n"
                   "place = [{ enemy = rat, at = [4, 1], script = [w] }, { enemy = bat, at = [6, 1], script = [n] }]");
    assert_string_equal(stage_refusals(stage, "rat"), "forbidden");
    assert_at(stage, "bat", 6, 0);
}

TEST(a_rule_can_depend_on_who_is_in_the_way) {
    Stage *stage = stage_open(
        CORRIDOR RAT BAT
        "knight { at = [3, 1], claws = 1 }, commands = [w, e]\n"
        "rules = [player-onto-enemy, { rule = melee-strike, overrides = player-onto-enemy, when { target-kind = bat } "
        "}]\n"
        "place = [{ enemy = rat, at = [2, 1], script = [wait] }, { enemy = bat, at = [4, 1], script = [wait] }]");
    assert_string_equal(stage_refusals(stage, "knight"), "player-onto-enemy melee-strike");
}

TEST(a_trace_lists_the_rules_that_were_asked) {
    Stage *stage = stage_open(CORRIDOR "rules = [player-onto-chest, enemy-onto-player, wall, obstacle]");
    stage->world->tracing = true;
    stage_play(stage, "n");
    const char *const asked[] = {"phase", "no-such-thing", "player-onto-chest", "wall"};
    assert_int_equal(stage_count(stage, EVENT_RULE_ASKED, NULL), COUNT_OF(asked));
    for (int32_t i = 0; i < COUNT_OF(asked); i++) {
        assert_string_equal(stage->world->events[i].rule_asked.rule, asked[i]);
        assert_int_equal(stage->world->events[i].rule_asked.refused, i == 3);
    }
}

RUN_TESTS(cmocka_unit_test(content_gives_the_order), cmocka_unit_test(where_an_override_holds_only_it_is_checked),
          cmocka_unit_test(an_override_takes_the_place_of_what_it_overrides),
          cmocka_unit_test(a_rule_can_be_for_one_kind_or_for_all_but_a_trait),
          cmocka_unit_test(a_rule_can_depend_on_who_is_in_the_way),
          cmocka_unit_test(a_trace_lists_the_rules_that_were_asked))
