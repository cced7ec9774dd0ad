/* What the shipped run does as its floors begin and wear on. */
#include "support/stage.h"

#include "sim/run/run.h"
#include "sim/run/turn.h"

#define RUN "mode = run, intro = null, knight { hp = 20, max-hp = 100 }\n"

static void enter_floor(Stage *stage, int32_t floor) {
    run_enter_floor(stage->world, floor, 0);
    turn_settle(stage->world);
}

static int32_t health_after_a_portal(const char *scenario) {
    Stage *stage = stage_open(scenario);
    enter_floor(stage, 2);
    stage_wait(stage, 1);
    return world_knight(stage->world)->status.hp;
}

TEST(a_new_floor_heals_half_and_from_the_third_rung_a_quarter) {
    assert_int_equal(health_after_a_portal(RUN "rung = 2"), 70);
    assert_int_equal(health_after_a_portal(RUN "rung = 3"), 45);
}

static bool has_outstayed(const Stage *stage) {
    EACH_BUFF (buff, stage->world, world_knight(stage->world))
        if (buff->kind == stage_ref(stage, TABLE_BUFF, "outstayed")) return true;
    return false;
}

static void call_wave(Stage *stage, int32_t wave) {
    stage->world->floor.wave = wave - 1;
    stage->world->floor.wave_clock = 1;
    stage_wait(stage, 1);
    assert_int_equal(stage->world->floor.wave, wave);
}

TEST(he_is_told_when_the_waves_turn_steep_until_he_moves_on) {
    Stage *stage = stage_open(RUN "knight { hp = 9000, max-hp = 9000 }, level-ups = false");
    call_wave(stage, 22);
    assert_false(has_outstayed(stage));
    call_wave(stage, 23);
    assert_true(has_outstayed(stage));
    assert_contains(stage_texts(stage, EVENT_MESSAGE), "Each wave will be much tougher");
    enter_floor(stage, 2);
    stage_wait(stage, 1);
    assert_false(has_outstayed(stage));
}

TEST(a_bear_who_stacks_every_resistance_can_still_be_hurt) {
    Stage *stage =
        stage_open(ROOM RUN "difficulty = gentle, knight { gifts = [], relics = [millstone], stats.resistance = 50 }\n"
                            "enemies.ogre { hp = 99, damage = 40 }, place = [{ enemy = ogre, at = [8, 7] }]");
    stage_wait(stage, 1);
    assert_in_range(world_knight(stage->world)->status.hp, 1, 19);
}

RUN_TESTS(cmocka_unit_test(a_new_floor_heals_half_and_from_the_third_rung_a_quarter),
          cmocka_unit_test(he_is_told_when_the_waves_turn_steep_until_he_moves_on),
          cmocka_unit_test(a_bear_who_stacks_every_resistance_can_still_be_hurt))
