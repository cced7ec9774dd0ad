#include "sim/run/run.h"

#include "base/numbers/hash.h"
#include "sim/ai/ai.h"
#include "sim/effects/cast.h"
#include "sim/effects/spawn.h"
#include "sim/effects/triggers.h"
#include "sim/items/loot.h"
#include "sim/mapgen/mapgen.h"
#include "sim/progress/gifts.h"
#include "sim/progress/relics.h"
#include "sim/progress/road.h"
#include "sim/progress/task.h"
#include "sim/rules/rulebook.h"
#include "sim/run/scenario.h"
#include "sim/run/turn.h"
#include "sim/run/waves.h"
#include "sim/stats/creature.h"

/* Each floor has streams of its own, so nothing that happened on one changes the map or the loot of the next. */
static void seed_floor(World *world, int32_t number) {
    uint64_t seed = hash_fold(world->setup.seed, (uint64_t)number);
    world->map_rng = rng_stream(seed, "map");
    world->loot_rng = rng_stream(seed, "loot");
    world->wave_rng = rng_stream(seed, "waves");
}

static World *begin(const Defs *defs, Setup setup) {
    World *world = world_create(defs);
    world->setup = setup;
    world->setup.unearned = NULL;
    arrcopy(world->setup.unearned, setup.unearned, arrcount(setup.unearned));
    world->rulebook = rulebook_create(world);
    items_deal_looks(world);
    world->combat_rng = rng_stream(setup.seed, "combat");
    world->gift_rng = rng_stream(setup.seed, "gifts");
    seed_floor(world, 0);
    turn_begin_command(world);
    spawn_knight(world);
    road_set_out(world);
    return world;
}

static void equip_knight(World *world) {
    const KnightDef *def = world_hero(world);
    for (int32_t i = 0; i < def->pack.count; i++)
        loot_give_spec(world, &def->pack.items[i], (ItemPlace){.holder = world_knight(world)});
    for (int32_t i = 0; i < def->gifts.count; i++)
        for (int32_t rank = 0; rank < def->gifts.items[i].rank; rank++) gift_grant(world, def->gifts.items[i].gift);
    for (Token token = 0; token < TOKEN_COUNT; token++)
        world->knight.tokens[token] = world_mode(world)->draft.tokens[token];
    for (int32_t i = 0; i < def->relics.count; i++) relic_grant(world, def->relics.items[i]);
}

static void wake_floor(World *world) {
    int32_t newest = world->entities.last_generation;
    Event *event = event_emit(world, EVENT_FLOOR_ENTERED, world_knight(world));
    event->floor_entered.number = world->floor.number;
    event->floor_entered.region = world->floor.region;
    waves_start_clock(world);
    ground_start(world);
    creatures_refresh(world);
    world_update_flow(world);
    task_begin(world);
    world_update_flow(world); /* again, now that a ward is known */
    EACH_ENTITY (entity, world)
        if (entity_is_alive(entity) && entity->handle.generation <= newest)
            triggers_fire(world, entity, TRIGGER_SPAWN, NULL, 0);
    waves_foretell(world);
}

/* Setting out is no command, so only what happens once the floor is ready shows as events. */
static World *set_out(World *world) {
    equip_knight(world);
    turn_begin_command(world);
    wake_floor(world);
    turn_settle(world);
    return world;
}

static void build_floor(World *world, int32_t number, Ref location) {
    const FloorDef *floor = road_floor(world, number, 0);
    world->floor = (Floor){.number = number, .region = floor->region, .location = location};
    world->floor.task.kind = task_of_floor(world, number, 0);
    seed_floor(world, number);
    mapgen_build(world, floor);
}

World *run_start(const Defs *defs, Setup setup) {
    ENSURE(defs_mode(defs, setup.mode)->floors.count > 0);
    World *world = begin(defs, setup);
    build_floor(world, 1, 0);
    return set_out(world);
}

World *run_start_scenario(const Defs *defs) {
    const ScenarioDef *scenario = defs->scenario;
    World *world = begin(defs, (Setup){.seed = scenario->seed,
                                       .mode = scenario->mode,
                                       .difficulty = scenario->difficulty,
                                       .hero = scenario->hero,
                                       .rung = scenario->rung,
                                       .twist = scenario->twist});
    if (scenario->map.rows)
        scenario_lay_map(world, scenario);
    else
        build_floor(world, 1, 0);
    scenario_place_all(world, scenario);
    return set_out(world);
}

static void leave_floor(World *world) {
    Entity *knight = world_knight(world);
    entity_reap(world);
    for (int32_t slot = 0; slot < world->entities.end; slot++) {
        const Entity *entity = pool_slot(&world->entities, slot);
        if (entity != knight && entity_has(entity, ENTITY_COLLIDES)) entity_destroy(world, entity->handle);
    }
    grid_lift(world, knight);
    arrclear(world->in_view);
    arrclear(world->coming);
    arrclear(world->wares);
    ground_clear(&world->ground);
    arrclear(world->rooms);
}

void run_enter_floor(World *world, int32_t number, Ref location) {
    ENSURE(number >= 1 && number <= world_mode(world)->floors.count);
    leave_floor(world);
    build_floor(world, number, location);
    wake_floor(world);
    cast_apply_to(cast_from(world, world_knight(world)), defs_location(world->defs, location)->on_arrive,
                  world_knight(world));
}
