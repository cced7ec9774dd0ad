/* The forked road: what is dealt, what the portals offer, and what a mod or a deed changes. */
#include "sim/progress/floor.h"
#include "sim/progress/road.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "support/stage.h"

/* Four floors, with a choice before the second and a dealt fork at the last. */
#define FORKED                                                                                                         \
    CORRIDOR "modes.run { intro = null, waves.every = 0, floors = [\n"                                                 \
             "  { region = mossy-verge, portals = [lookout, quiet-way] }\n"                                            \
             "  { region = sunken-mill, fork = middle, portals = [lookout], exits = 1 }\n"                             \
             "  { region = sunken-mill, boss = the-miller, portals = [lookout], exits = 1 }\n"                         \
             "  { region = brass-heart, fork = end, dealt = true, boss = the-mainspring, exits = 0 } ] }\n"            \
             "roads { dry { fork = middle }, spring { fork = end }\n"                                                  \
             "  wet { fork = middle, floors = [ { region = boiler-marsh, portals = [lookout], exits = 1 } ] }\n"       \
             "  stag { fork = end, floors = [ { region = mossy-verge, boss = tollhorn, exits = 0 } ] } }\n"

enum { SEEDS = 24 };

static Setup setup_of(const Stage *stage, uint64_t seed) {
    return (Setup){.seed = seed, .mode = stage_ref(stage, TABLE_MODE, "run")};
}

static const Entity *portal_to(const World *world, Ref road) {
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_PORTAL && road_of_portal(world, entity) == road) return entity;
    return NULL;
}

static void travel_by(World *world, const Entity *portal) {
    require(portal);
    entity_set(world_edit(world, portal), ENTITY_SEALED, false);
    EACH_DIRECTION (direction) {
        Cell beside = cell_ahead(portal->physics.cell, direction, -1);
        if (!grid_is_open(&world->grid, beside) || grid_holds(&world->grid, beside, ROLE_ENEMY)) continue;
        grid_place(world, world_knight(world), beside);
        turn_play(world, (Command){.type = COMMAND_STEP, .direction = direction});
        break;
    }
    assert_int_equal(world->phase, PHASE_TRAVEL);
    turn_play(world, (Command){.type = COMMAND_CONFIRM});
}

TEST(each_portal_before_a_fork_leads_down_a_road_of_its_own) {
    static const char *const WAYS[][2] = {{"dry", "sunken-mill"}, {"wet", "boiler-marsh"}};
    Stage *stage = stage_open(FORKED);
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        World *world = run_start(stage->defs, setup_of(stage, 1));
        Ref road = stage_ref(stage, TABLE_ROAD, WAYS[i][0]);
        assert_int_equal(road_taken_at(world, 2), 0);
        travel_by(world, portal_to(world, road));
        assert_int_equal(road_taken_at(world, 2), road);
        assert_int_equal(world->floor.region, stage_ref(stage, TABLE_REGION, WAYS[i][1]));
        assert_int_equal(road_floor(world, 3, 0)->boss, stage_ref(stage, TABLE_ENEMY, "the-miller"));
        world_destroy(world);
    }
}

static int32_t count_deals(const Stage *stage, const char *road, const char *unearned) {
    int32_t count = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Setup setup = setup_of(stage, seed);
        if (unearned) arrput(setup.unearned, stage_ref(stage, TABLE_DEED, unearned));
        World *world = run_start(stage->defs, setup);
        count += road_taken_at(world, 4) == stage_ref(stage, TABLE_ROAD, road);
        assert_true(!unearned == !!portal_to(world, stage_ref(stage, TABLE_ROAD, "wet")));
        world_destroy(world);
        arrfree(setup.unearned);
    }
    return count;
}

TEST(the_seed_deals_a_fork_as_the_run_begins) {
    Stage *stage = stage_open(FORKED);
    int32_t stags = count_deals(stage, "stag", NULL);
    assert_in_range(stags, SEEDS / 4, SEEDS * 3 / 4);
    assert_int_equal(count_deals(stage, "spring", NULL), SEEDS - stags);
}

TEST(a_road_that_is_not_open_is_neither_dealt_nor_offered) {
    Stage *stage = stage_open(FORKED "deeds.explorer { counts = wins, opens.roads = [wet, stag] }");
    assert_int_equal(count_deals(stage, "spring", "explorer"), SEEDS);
}

TEST(the_chart_shows_both_ways_until_one_is_chosen) {
    Stage *stage = stage_open(FORKED);
    World *world = run_start(stage->defs, setup_of(stage, 1));
    Leg *open = road_legs(world, 0), *chosen = road_legs(world, stage_ref(stage, TABLE_ROAD, "wet"));
    require(arrcount(open) == 3 && arrcount(chosen) == 2);
    assert_int_equal(open[0].first, open[1].first);
    assert_int_equal(chosen[1].boss, road_floor(world, 4, 0)->boss);
    arrfree(open);
    arrfree(chosen);
    world_destroy(world);
}

TEST(a_mod_that_replaces_the_floors_gets_just_those) {
    Stage *stage = stage_open(CORRIDOR "modes.run.floors = [brass-heart, brass-heart, brass-heart, brass-heart]");
    World *world = run_start(stage->defs, setup_of(stage, 1));
    for (int32_t number = 1; number <= 4; number++)
        assert_int_equal(road_floor(world, number, 0)->region, stage_ref(stage, TABLE_REGION, "brass-heart"));
    assert_null(road_legs(world, 0));
    world_destroy(world);
}

TEST(a_floor_that_a_mod_appends_comes_after_every_road) {
    Stage *stage = stage_open(CORRIDOR "modes.run.floors += sunken-mill");
    for (Ref road = 1; road <= defs_count(stage->defs, TABLE_ROAD); road++) {
        Setup setup = setup_of(stage, 1);
        setup.forced_roads[0] = road;
        World *world = run_start(stage->defs, setup);
        run_enter_floor(world, 12, 0);
        assert_false(floor_is_last(world));
        run_enter_floor(world, 13, 0);
        assert_int_equal(world->floor.region, stage_ref(stage, TABLE_REGION, "sunken-mill"));
        world_destroy(world);
    }
}

RUN_TESTS(cmocka_unit_test(each_portal_before_a_fork_leads_down_a_road_of_its_own),
          cmocka_unit_test(the_seed_deals_a_fork_as_the_run_begins),
          cmocka_unit_test(a_road_that_is_not_open_is_neither_dealt_nor_offered),
          cmocka_unit_test(the_chart_shows_both_ways_until_one_is_chosen),
          cmocka_unit_test(a_mod_that_replaces_the_floors_gets_just_those),
          cmocka_unit_test(a_floor_that_a_mod_appends_comes_after_every_road))
