/* The rule that each hero changes, and the rule that each rung and twist adds. */
#include "support/stage.h"

#define DUMMY                                                                                                          \
    "enemies.dummy { hp = 100, damage = 10, speed = 0, max-stacking = 9 }, enemies.biter { hp = 100, damage = 10 }\n"
#define AS(hero) ROOM DUMMY "hero = " hero ", knight { gifts = [], claws = 5, stats.crit = 0 }\n"
#define ON_RUNG(rung) ROOM DUMMY "rung = " #rung ", knight { hp = 1000, claws = 500 }\n"
#define WAVES "waves { every = 2, size = 1, near = 6, far = 7, enemies = [dummy] }\n"

static int32_t harm_to(const Stage *stage, const char *who) {
    return stage_get(stage, who)->status.max_hp - stage_get(stage, who)->status.hp;
}

TEST(bramble_mauls_only_after_a_wait) {
    Stage *stage = stage_open(
        AS("bramble") "place = [{ enemy = dummy, at = [8, 7] }, { enemy = dummy, at = [8, 7], name = under }]");
    stage_play(stage, "e");
    assert_int_equal(harm_to(stage, "under"), 0);
    stage_play(stage, "wait, e");
    assert_int_equal(harm_to(stage, "under"), 8);
    stage_play(stage, "e");
    assert_int_equal(harm_to(stage, "under"), 8);
}

TEST(tusk_tramples_after_three_steps_and_not_after_a_stop) {
    static const char SCENARIO[] = AS("tusk") "trample-damage = 200, place = [{ enemy = dummy, at = [11, 7], count = 3 "
                                              "}, { enemy = dummy, at = [12, 7], count = 2 }]";
    Stage *stage = stage_open(SCENARIO);
    stage_play(stage, "e, e, e, e");
    assert_int_equal(stage_count(stage, EVENT_DIED, "dummy"), 3);
    stage_play(stage, "e, e, e");
    assert_int_equal(stage_count(stage, EVENT_DIED, "dummy"), 5);
    stage = stage_open(SCENARIO);
    stage_play(stage, "e, e, wait, e, e");
    assert_int_equal(stage_count(stage, EVENT_TRAMPLED, NULL), 0);
}

TEST(wisp_slips_into_a_thicket_but_not_a_statue_and_strikes_double_from_it) {
    Stage *stage =
        stage_open(AS("wisp") "place = [{ obstacle = thicket, at = [8, 7] }, { obstacle = anvil, at = [8, 6] }\n"
                              "{ enemy = dummy, at = [9, 7] }], props.anvil.dialogue = null");
    stage_play(stage, "e, e");
    assert_at(stage, "knight", 8, 7);
    assert_int_equal(harm_to(stage, "dummy"), 10);
    stage_play(stage, "n");
    assert_at(stage, "knight", 8, 7);
}

TEST(brook_shoves_a_whole_pile_into_a_pit) {
    Stage *stage =
        stage_open(AS("brook") "place = [{ enemy = dummy, at = [8, 7], count = 4 }, { terrain = pit, at = [10, 7] }]");
    stage_play(stage, "e");
    assert_int_equal(stage_count(stage, EVENT_DIED, "dummy"), 4);
}

TEST(the_queens_workers_fight_are_spared_by_her_gifts_and_trade_places) {
    Stage *stage =
        stage_open(AS("queen") "knight.gifts = [bear-roar, claw-sweep], place = [{ enemy = dummy, at = [10, 7] }]");
    assert_int_equal(stage->world->side_counts[SIDE_KNIGHT], 2);
    stage_wait(stage, 12);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "worker-bee"), 0);
    assert_true(stage_count(stage, EVENT_DAMAGED, "dummy") > 0);

    stage = stage_open(AS("queen") "place = [{ enemy = dummy, at = [10, 7], hp = 20 }]");
    stage_wait(stage, 12);
    assert_int_equal(stage_count(stage, EVENT_DIED, "dummy"), 1);

    stage = stage_open(
        AS("queen") "heroes.queen.triggers = [], place = [{ enemy = worker-bee, at = [8, 7], script = [] }]");
    stage_play(stage, "e");
    assert_at(stage, "knight", 8, 7);
    assert_at(stage, "worker-bee", 7, 7);
}

#define BEE_OVER(thing)                                                                                                \
    AS("queen")                                                                                                        \
    "heroes.queen.triggers = [], commands = [e]\n"                                                                     \
    "place = [{ " thing ", at = [8, 7] }, { enemy = worker-bee, at = [8, 7], script = [] }]"

TEST(a_worker_who_is_left_behind_flies_home) {
    Stage *stage = stage_open("map = [\"....................\"], knight.at = [0, 0]\n"
                              "place = [{ enemy = worker-bee, at = [15, 0], name = bee }], commands = [wait]");
    assert_in_range(stage_get(stage, "bee")->physics.cell.x, 1, 2);
}

TEST(a_bee_keeps_her_from_no_portal_or_chest_and_lets_her_into_no_thicket) {
    assert_int_not_equal(stage_open(BEE_OVER("portal = quiet-way"))->world->phase, PHASE_PLAY);
    assert_int_equal(stage_count(stage_open(BEE_OVER("chest = [dart]")), EVENT_CHEST_OPENED, NULL), 1);
    Stage *stage = stage_open(BEE_OVER("obstacle = thicket"));
    assert_at(stage, "knight", 7, 7);
}

TEST(a_hero_may_use_both_his_abilities_and_no_other) {
    Stage *stage = stage_open(AS("wisp") "cast-any = false");
    assert_true(stage_play(stage, "cast sow e"));
    assert_int_equal(stage->world->role_counts[ROLE_OBSTACLE], 8);
    assert_true(stage_play(stage, "cast feint e"));
    assert_at(stage, "knight", 11, 7);
    assert_false(stage_play(stage, "cast leap w"));
}

static int32_t elites_after(const char *scenario, int32_t turns) {
    Stage *stage = stage_open(scenario);
    stage_wait(stage, turns);
    int32_t elites = 0;
    EACH_ENTITY (entity, stage->world) elites += entity->affix != 0;
    return elites;
}

#define FORETOLD "waves { every = 2, warning = 1, size = 1, near = 6, far = 7, enemies = [dummy] }\n"

TEST(the_first_rung_brings_elites) {
    assert_int_equal(elites_after(ON_RUNG(0) FORETOLD, 40), 0);
    assert_in_range(elites_after(ON_RUNG(1) FORETOLD, 40), 5, 15);
}

TEST(loose_gears_fall_on_one_who_stays) {
    Stage *stage = stage_open(ON_RUNG(2) WAVES);
    stage_wait(stage, 30);
    assert_true(stage_count(stage, EVENT_DAMAGED, "knight") > 0);
    stage = stage_open(ON_RUNG(1) WAVES);
    stage_wait(stage, 30);
    assert_int_equal(stage_count(stage, EVENT_DAMAGED, "knight"), 0);
}

#define A_LEVEL                                                                                                        \
    "level-ups = true, on-level-up = ${modes.run.on-level-up}, knight.max-hp = 2000, place = [{ crystal = 10, at = "   \
    "[8, 7] }], commands = [e]"

TEST(thin_rations_stop_the_healing_of_a_level) {
    assert_int_equal(stage_count(stage_open(ON_RUNG(2) A_LEVEL), EVENT_HEALED, "knight"), 1);
    assert_int_equal(stage_count(stage_open(ON_RUNG(3) A_LEVEL), EVENT_HEALED, "knight"), 0);
}

TEST(no_rest_hurries_the_wave) {
    assert_int_equal(stage_open(ON_RUNG(3) WAVES "waves.every = 20, commands = [wait, e]")->world->floor.wave_clock,
                     18);
    assert_int_equal(stage_open(ON_RUNG(4) WAVES "waves.every = 20, commands = [wait, e]")->world->floor.wave_clock,
                     17);
}

TEST(rust_builds_up_with_each_hit) {
    Stage *stage =
        stage_open(ON_RUNG(5) "place = [{ enemy = biter, at = [8, 7], asleep = false }], commands = [wait, wait]");
    assert_int_equal(stage->world->knight.stats.of[STAT_HASTE], -16);
}

#define MASSACRE                                                                                                       \
    "enemies.dummy.max-stacking = 99, place = [{ enemy = dummy, at = [8, 7], count = 60 }]\n"                          \
    "abilities.blast { hits = pile, actions = [{ DealDamage: 999 }] }, commands = [\"cast blast e\"]"

TEST(kills_spill_oil_and_then_steam) {
    assert_string_not_equal(stage_terrain(stage_open(ON_RUNG(5) MASSACRE), 7, 7), "oil");
    Stage *stage = stage_open(ON_RUNG(6) MASSACRE);
    assert_terrain(stage, 7, 7, "oil");
    assert_int_equal(stage->world->role_counts[ROLE_HAZARD], 0);
    stage = stage_open(ON_RUNG(9) MASSACRE);
    assert_non_null(world_first_at(stage->world, (Cell){8, 7}, ROLE_HAZARD));
}

TEST(one_bailiff_comes_with_the_eighth_wave_and_cannot_be_hurt) {
    Stage *stage =
        stage_open(ON_RUNG(7) WAVES "abilities.blast { shape = blast, radius = 20, actions = [{ DealDamage: 999 }] }");
    while (stage->world->floor.wave < 7) stage_wait(stage, 1);
    assert_null(stage_find(stage, "bailiff"));
    stage_wait(stage, 8);
    assert_int_equal(stage_count(stage, EVENT_APPEARED, "bailiff"), 1);
    stage_play(stage, "cast blast e");
    assert_int_equal(harm_to(stage, "bailiff"), 0);
}

static int32_t wand_after_waiting(const char *scenario) {
    Stage *stage = stage_open(scenario);
    stage_wait(stage, 43);
    EACH_CHILD (item, stage->world, world_knight(stage->world))
        if (item->role == ROLE_ITEM) return item_charges(item);
    return -1;
}

#define SPENT_WAND "knight { triggers = ${modes.run.knight.triggers}, pack = [{ item = wand-of-fire, value = 0 }] }"

TEST(slack_springs_stop_wands_from_winding) {
    assert_int_equal(wand_after_waiting(ON_RUNG(7) SPENT_WAND), 1);
    assert_int_equal(wand_after_waiting(ON_RUNG(8) SPENT_WAND), 0);
    assert_int_equal(wand_after_waiting(ON_RUNG(0) "twist = live-wire, " SPENT_WAND), 3);
}

TEST(the_top_rung_hastes_the_horde_on_the_hour_from_the_second_floor) {
    Stage *stage = stage_open(ON_RUNG(10) "place = [{ enemy = dummy, at = [10, 7] }]");
    stage_wait(stage, 15);
    stage->world->floor.number = 2;
    stage_wait(stage, 14);
    assert_int_equal(stage_count(stage, EVENT_BUFF_APPLIED, "dummy"), 0);
    stage_wait(stage, 1);
    assert_int_equal(stage_count(stage, EVENT_BUFF_APPLIED, "dummy"), 1);
}

TEST(twists_change_the_waves_and_the_blows) {
    Stage *stage = stage_open(ROOM DUMMY WAVES "twist = swarm, waves.size = 10, commands = [wait, wait]");
    assert_int_equal(stage->world->role_counts[ROLE_ENEMY], 15);
    assert_hp(stage, "dummy", 70);
    stage = stage_open(
        ROOM DUMMY
        "twist = glass, knight.claws = 10, place = [{ enemy = biter, at = [8, 7], asleep = false }], commands = [e]");
    assert_string_equal(stage_amounts(stage, EVENT_DAMAGED, NULL), "15 15");
}

RUN_TESTS(cmocka_unit_test(bramble_mauls_only_after_a_wait),
          cmocka_unit_test(tusk_tramples_after_three_steps_and_not_after_a_stop),
          cmocka_unit_test(wisp_slips_into_a_thicket_but_not_a_statue_and_strikes_double_from_it),
          cmocka_unit_test(brook_shoves_a_whole_pile_into_a_pit),
          cmocka_unit_test(the_queens_workers_fight_are_spared_by_her_gifts_and_trade_places),
          cmocka_unit_test(a_worker_who_is_left_behind_flies_home),
          cmocka_unit_test(a_bee_keeps_her_from_no_portal_or_chest_and_lets_her_into_no_thicket),
          cmocka_unit_test(a_hero_may_use_both_his_abilities_and_no_other),
          cmocka_unit_test(the_first_rung_brings_elites), cmocka_unit_test(loose_gears_fall_on_one_who_stays),
          cmocka_unit_test(thin_rations_stop_the_healing_of_a_level), cmocka_unit_test(no_rest_hurries_the_wave),
          cmocka_unit_test(rust_builds_up_with_each_hit), cmocka_unit_test(kills_spill_oil_and_then_steam),
          cmocka_unit_test(one_bailiff_comes_with_the_eighth_wave_and_cannot_be_hurt),
          cmocka_unit_test(slack_springs_stop_wands_from_winding),
          cmocka_unit_test(the_top_rung_hastes_the_horde_on_the_hour_from_the_second_floor),
          cmocka_unit_test(twists_change_the_waves_and_the_blows))
