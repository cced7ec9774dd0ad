/* The boss floors of a run, with their waves, against a knight who has about what a run has given him by then. */
#include "sim/effects/combat.h"
#include "sim/progress/floor.h"
#include "sim/progress/gifts.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/stats/creature.h"
#include "support/stage.h"

enum { FLOORS_TO_A_BOSS = 3, BOSS_COUNT = 8, BOSSES_A_RUN = 4, SEEDS = 3, LONGEST_FIGHT = 400 };

typedef struct Build {
    int32_t level;
    int32_t ranks[10]; /* of GIFTS */
} Build;

static const char *const GIFTS[] = {"claw-sweep",  "bee-swarm", "bear-roar",   "moon-sickles", "thorn-lance",
                                    "falling-oak", "big-heart", "sharp-claws", "thick-fur",    "long-arms"};
static const Build BUILDS[BOSSES_A_RUN] = {{13, {3, 2, 2, 1, 2, 1, 1, 1, 0, 0}},
                                           {24, {4, 4, 4, 3, 3, 2, 2, 1, 1, 0}},
                                           {35, {5, 5, 5, 5, 4, 4, 2, 2, 2, 1}},
                                           {47, {5, 5, 5, 5, 5, 5, 5, 4, 4, 4}}};

static const char *const ROADS[BOSS_COUNT] = {"tollhorn",     "sunken-mill",    "boiler-marsh",   "the-mainspring",
                                              "the-haymaker", "frozen-orchard", "echoing-quarry", "the-understudy"};

/* The knight stands three cells west of the boss. */
static World *enter_arena(const Stage *stage, int32_t road, uint64_t seed) {
    int32_t boss = road % BOSSES_A_RUN;
    World *world = run_start(stage->defs, (Setup){.seed = seed,
                                                  .mode = stage_ref(stage, TABLE_MODE, "run"),
                                                  .forced_roads = {stage_ref(stage, TABLE_ROAD, ROADS[road])}});
    world->knight.level = BUILDS[boss].level;
    for (int32_t i = 0; i < COUNT_OF(GIFTS); i++) {
        Ref gift = stage_ref(stage, TABLE_GIFT, GIFTS[i]);
        for (int32_t rank = gift_held(world, gift) != NULL; rank < BUILDS[boss].ranks[i]; rank++)
            gift_grant(world, gift);
    }
    run_enter_floor(world, FLOORS_TO_A_BOSS * (boss + 1), 0);
    Entity *knight = world_knight(world);
    knight->status.hp = creature_stat(world, knight, STAT_MAX_HP);
    require(floor_def(world)->room && floor_boss(world));
    grid_place(world, knight, cell_ahead(floor_boss(world)->physics.cell, DIRECTION_WEST, 3));
    return world;
}

/* He takes the first card that is offered, and declines all that can be declined. */
static void play(World *world, Direction direction) {
    turn_play(world, (Command){.type = direction ? COMMAND_STEP : COMMAND_WAIT, .direction = direction});
    while (world->phase != PHASE_PLAY && !world_is_lost(world))
        turn_play(world,
                  (Command){.type = phase_allows(world->phase, COMMAND_CANCEL) ? COMMAND_CANCEL : COMMAND_CONFIRM});
}

static Direction towards_a_neighbour(const World *world) {
    EACH_DIRECTION (direction)
        if (creature_first_foe(world, cell_step(world_knight(world)->physics.cell, direction))) return direction;
    return DIRECTION_NONE;
}

/* He walks a square with sides of this length, or with 0 stands and strikes. */
static void assert_blind_play_loses(int32_t side) {
    Stage *stage = stage_open(CORRIDOR);
    for (int32_t boss = 0; boss < BOSS_COUNT; boss++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            World *world = enter_arena(stage, boss, seed);
            for (int32_t i = 0; i < LONGEST_FIGHT && floor_boss(world) && !world_is_lost(world); i++)
                play(world, side ? direction_turn(DIRECTION_NORTH, i / side) : towards_a_neighbour(world));
            if (!world_is_lost(world))
                fail_msg("side %d is not beaten on the road %s with seed %d", side, ROADS[boss], (int)seed);
            world_destroy(world);
        }
    }
}

TEST(standing_and_striking_loses) {
    assert_blind_play_loses(0);
}

TEST(a_blind_loop_loses) {
    assert_blind_play_loses(1);
    assert_blind_play_loses(3);
    assert_blind_play_loses(5);
}

TEST(its_fall_stops_the_horde_and_opens_the_portals) {
    Stage *stage = stage_open(CORRIDOR "modes.run.knight.hp = 100000, modes.run.level-ups = false");
    for (int32_t boss = 0; boss < BOSS_COUNT; boss++) {
        World *world = enter_arena(stage, boss, 1);
        while (world->floor.wave < 2) play(world, DIRECTION_NONE);
        assert_true(world_foe_count(world) > 1);
        turn_begin_command(world);
        Cast cast = cast_from(world, world_knight(world));
        combat_slay(&cast, world_edit(world, floor_boss(world)));
        turn_settle(world);
        assert_int_equal(world->role_counts[ROLE_CRYSTAL], 0);
        for (int32_t i = 0; i < 2 * world_mode(world)->waves.every; i++) play(world, DIRECTION_NONE);
        assert_int_equal(world_foe_count(world), 0);
        EACH_ENTITY (portal, world) assert_false(portal->role == ROLE_PORTAL && entity_has(portal, ENTITY_SEALED));
        world_destroy(world);
    }
}

RUN_TESTS(cmocka_unit_test(standing_and_striking_loses), cmocka_unit_test(a_blind_loop_loses),
          cmocka_unit_test(its_fall_stops_the_horde_and_opens_the_portals))
