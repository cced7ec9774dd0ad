#include "support/stage.h"

#include "sim/extras.h"
#include "sim/stats/creature.h"

#define CURSE(buff)                                                                                                    \
    CORRIDOR DUMMY "knight.stats.STR = 3, place = [{ enemy = dummy, at = [2, 1], name = a }]\n"                        \
                   "abilities.curse = [{ ApplyBuff: it }], commands = [\"cast curse e\"], buffs.it " buff "\n"

TEST(it_acts_when_applied_on_each_tick_and_when_removed) {
    Stage *stage = stage_open(CURSE("{ turns = 6, every = 2, on-apply = [{ DealDamage: 1 }], on-tick = [{ DealDamage: "
                                    "3 }], on-remove = [{ DealDamage: 20 }] }"));
    stage_wait(stage, 4);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "1 3 3");
    stage_wait(stage, 1);
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "1 3 3 3 20");
}

TEST(it_keeps_the_stats_of_an_applier_who_has_gone) {
    Stage *stage = stage_open(CORRIDOR "buffs.venom { turns = 3, on-tick = [{ DealDamage: STR }] }\n"
                                       "enemies.bee { hp = 1, stats.STR = 5, on-damaged-player = [{ ApplyBuff: venom "
                                       "}, { DealDamage: 1, collision: Self }] }\n"
                                       "place = [{ enemy = bee, at = [2, 1] }], commands = [wait, wait, wait, wait]");
    assert_hp(stage, "knight", 85);
    assert_int_equal(stage->world->knight.harms[0].cause.enemy, stage_ref(stage, TABLE_ENEMY, "bee"));
}

/* The ticks of a buff that is applied on three turns running. */
static const char *ticks_with(const char *stacking) {
    Arena arena = {0};
    Stage *stage = stage_open(arena_format(
        &arena, CURSE("{ turns = 3, stacking = %s, max-stacks = 2, on-tick = [{ DealDamage: stacks }] }"), stacking));
    arena_free(&arena);
    stage_play(stage, "cast curse e, cast curse e");
    stage_wait(stage, 9);
    return stage_amounts(stage, EVENT_DAMAGED, NULL);
}

TEST(each_stacking_policy) {
    assert_string_equal(ticks_with("restart"), "1 1 1 1 1");
    assert_string_equal(ticks_with("keep"), "1 1 1");
    assert_string_equal(ticks_with("extend"), "1 1 1 1 1 1 1 1 1");
    assert_string_equal(ticks_with("intensify"), "1 2 2 2 2");
    assert_string_equal(ticks_with("separate"), "1 1 1 1 1 1 1 1");
}

TEST(a_modifier_lasts_as_long_as_its_buff) {
    Stage *stage = stage_open(CURSE("{ turns = 4, modify { speed = -50 } }") "enemies.dummy.behaviour = [Flee]");
    stage_wait(stage, 3);
    assert_at(stage, "a", 4, 1);
    stage_wait(stage, 2);
    assert_at(stage, "a", 6, 1);
}

TEST(hp_falls_with_max_hp) {
    Stage *stage = stage_open(CURSE("{ turns = 2, modify { max-hp = -500 } }"));
    stage_wait(stage, 1);
    assert_hp(stage, "a", 1);
    assert_int_equal(creature_stat(stage->world, stage_get(stage, "a"), STAT_MAX_HP), 100);
}

TEST(removing_one_runs_its_last_actions_and_cleansing_takes_only_the_harmful) {
    Stage *stage =
        stage_open(CURSE("{ on-remove = [{ DealDamage: 7 }] }") "abilities { wash = [{ ApplyBuff: chilled }, Cleanse], "
                                                                "lift = [{ RemoveBuff: it }] }");
    stage_play(stage, "cast wash e");
    assert_int_equal(stage->world->buffs.count, 1);
    stage_play(stage, "cast lift e");
    assert_int_equal(stage->world->buffs.count, 0);
    assert_hp(stage, "a", 93);
}

TEST(triggers_fire_on_their_event_and_under_their_condition) {
    Stage *stage = stage_open(
        CORRIDOR RAT
        "place = [{ enemy = rat, at = [3, 1], script = [wait, w] }], commands = [e, wait, e, e]\n"
        "knight { claws = 5, hp = 50, max-hp = 100, triggers = ["
        "{ on = step, do = { Heal: 1 } }, { on = wait, do = { Heal: 2 } }, { on = hurt, do = { Heal: amount, "
        "collision: Self } },"
        "{ on = hit, when = { Target: { HpBelow: 1 } }, do = { Heal: 5, collision: Self } }, { on = kill, do = { Heal: "
        "4, collision: Self } },"
        "{ on = turn, every = 4, do = { Heal: 6 } }, { on = turn, when = { HasBuff: burning }, do = { Heal: 99 } }] }");
    assert_string_equal(stage_amounts(stage, EVENT_HEALED, NULL), "1 2 3 4 5 6");
}

TEST(no_chain_of_triggers_hangs_a_turn) {
    static const char *const LOOPS[] = {
        CURSE("{ on-apply = [{ ApplyBuff: it }, { ApplyBuff: it }, { ApplyBuff: it }] }"),
        CURSE("{ turns = 1, on-apply = [{ RemoveBuff: it }], on-remove = [{ ApplyBuff: it }, { ApplyBuff: it }] }"),
        CURSE("{ turns = 1, on-remove = [{ ApplyBuff: it }] }"),
        CURSE("{ on-apply = [{ Use: echo }] }") "abilities.echo { shape = blast, radius = 30, actions = [{ Use: echo "
                                                "}, { Use: echo }] }",
        CURSE("{ on-apply = [{ Summon: ant }] }") "enemies.ant { hp = 1, max-stacking = 1000, on-spawn = [{ Summon { "
                                                  "enemy = ant, count = 1000 } }] }",
        CURSE("{ on-apply = [{ DealDamage: 1 }] }") "templates.spite = [{ on = hurt, do = [{ Heal: 9, collision: Self "
                                                    "}, { DealDamage: 1 }, { DealDamage: 1 }] }]\n"
                                                    "knight.triggers = ${templates.spite}, enemies.dummy.triggers = "
                                                    "${templates.spite}",
    };
    for (int32_t i = 0; i < COUNT_OF(LOOPS); i++) {
        Stage *stage = stage_open(LOOPS[i]);
        assert_int_equal(stage->world->turn, 1);
        assert_int_equal(stage->world->scratch.depth, 0);
    }
}

RUN_TESTS(cmocka_unit_test(it_acts_when_applied_on_each_tick_and_when_removed),
          cmocka_unit_test(it_keeps_the_stats_of_an_applier_who_has_gone), cmocka_unit_test(each_stacking_policy),
          cmocka_unit_test(a_modifier_lasts_as_long_as_its_buff), cmocka_unit_test(hp_falls_with_max_hp),
          cmocka_unit_test(removing_one_runs_its_last_actions_and_cleansing_takes_only_the_harmful),
          cmocka_unit_test(triggers_fire_on_their_event_and_under_their_condition),
          cmocka_unit_test(no_chain_of_triggers_hangs_a_turn))
