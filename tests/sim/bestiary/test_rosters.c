/* What the shipped lists and formations promise of every floor of a run. */
#include "support/stage.h"

#include "sim/effects/roster.h"
#include "sim/progress/arrivals.h"

#define SMALL_WAVES ROOM "waves { every = 12, warning = 4, formations = 1, size = 10 }"

enum { LATE_WAVE = 6, DRAWS = 20 };

static const char *const REGIONS[] = {"mossy-verge", "sunken-mill",    "boiler-marsh",
                                      "brass-heart", "frozen-orchard", "echoing-quarry"};
static const int32_t FIRST_FLOORS[] = {1, 4, 7, 10, 4, 7};

static void go_to_first_floor_of(Stage *stage, int32_t region) {
    stage->world->floor.region = stage_ref(stage, TABLE_REGION, REGIONS[region]);
    stage->world->floor.number = FIRST_FLOORS[region];
}

static bool wave_brings(World *world, int32_t wave, Duty duty) {
    arrclear(world->coming);
    world->floor.wave = wave - 1;
    arrivals_plan(world, 100);
    for (int32_t i = 0; i < arrcount(world->coming); i++)
        if (defs_enemy(world->defs, world->coming[i].kind)->duty == duty) return true;
    return false;
}

TEST(every_region_has_a_kind_for_every_post) {
    Stage *stage = stage_open(SMALL_WAVES);
    stage->world->floor.wave = LATE_WAVE;
    for (int32_t region = 0; region < COUNT_OF(REGIONS); region++) {
        go_to_first_floor_of(stage, region);
        for (Duty duty = 0; duty < DUTY_COUNT; duty++) assert_true(roster_has(stage->world, duty));
    }
}

TEST(the_second_wave_brings_a_treant_and_the_third_artillery) {
    Stage *stage = stage_open(SMALL_WAVES);
    for (int32_t draw = 0; draw < DRAWS; draw++) {
        go_to_first_floor_of(stage, draw % COUNT_OF(REGIONS));
        assert_true(wave_brings(stage->world, 2, DUTY_TRAMPLER));
        assert_true(wave_brings(stage->world, 3, DUTY_ARTILLERY));
    }
}

RUN_TESTS(cmocka_unit_test(every_region_has_a_kind_for_every_post),
          cmocka_unit_test(the_second_wave_brings_a_treant_and_the_third_artillery))
