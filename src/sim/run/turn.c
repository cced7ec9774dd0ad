#include "sim/run/turn.h"

#include "sim/ai/ai.h"
#include "sim/effects/buffs.h"
#include "sim/effects/experience.h"
#include "sim/progress/gifts.h"
#include "sim/rules/rulebook.h"
#include "sim/run/checks.h"
#include "sim/run/upkeep.h"
#include "sim/run/waves.h"
#include "sim/world/sight.h"

enum { PREFETCH_LEAD = 16 };

static void enemies_act(World *world, int32_t newest) {
    const Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    for (int32_t slot = 0; slot < world->entities.end; slot++) {
        pool_prefetch(&world->entities, slot + PREFETCH_LEAD, offsetof(Entity, item));
        Entity *entity = pool_slot(&world->entities, slot);
        if (!entity_acts(entity, newest)) continue;
        if (checks_either_has_fallen(knight, hive)) return;
        ai_take_turn(world, entity);
    }
}

static void pass_turn(World *world, int32_t newest_enemy) {
    world->turn++;
    world->floor.turns++;
    /* The knight's move belongs to the turn that it turned out to take. */
    for (int32_t i = 0; i < arrcount(world->events); i++) world->events[i].turn = world->turn;

    gifts_fire(world);
    upkeep_run(world);
    ai_update_flow(world);
    enemies_act(world, newest_enemy);
    buffs_age(world);
    if (checks_game_is_lost(world)) return;
    ai_update_flow(world);
    waves_tick(world);
    experience_collect_near(world, world->knight.stats.of[STAT_PICKUP_RADIUS]);
}

void turn_settle(World *world) {
    checks_run(world);
    entity_reap(world);
    portals_update(world);
    ai_update_flow(world);
    sight_update(world);
}

void turn_begin_command(World *world) {
    arrclear(world->events);
    int32_t actors = world->role_counts[ROLE_ENEMY] + world->role_counts[ROLE_HAZARD];
    world->scratch.fuel = FUEL_PER_COMMAND + FUEL_PER_ACTOR * actors;
}

bool turn_play(World *world, Command command) {
    turn_begin_command(world);
    if (world_is_over(world)) return false;
    int32_t newest_enemy = world->entities.last_generation;
    Move move = move_from_command(world, command);
    bool takes_turn = rulebook_execute(world, &move).takes_turn;
    if (takes_turn) pass_turn(world, newest_enemy);
    turn_settle(world);
    return takes_turn;
}
