#include "sim/turn.h"

#include "sim/ai/ai.h"
#include "sim/buffs.h"
#include "sim/combat.h"
#include "sim/creature.h"
#include "sim/experience.h"
#include "sim/gifts.h"
#include "sim/hazards.h"
#include "sim/rulebook.h"
#include "sim/rules/checks.h"
#include "sim/sight.h"
#include "sim/triggers.h"
#include "sim/waves.h"

enum { PREFETCH_LEAD = 16 };

/* The stat is hp in 100 turns, spread over them by the turn's number, so it needs no state. */
static void regenerate(World *world, Entity *creature) {
    int64_t rate = creature_stat(world, creature, STAT_REGENERATION);
    if (rate <= 0 || creature->status.hp >= creature_stat(world, creature, STAT_MAX_HP)) return;
    int32_t amount = int_saturate(rate * world->turn / 100 - rate * (world->turn - 1) / 100);
    if (amount) combat_heal(world, actor_of(creature), creature, amount);
}

static void upkeep(World *world, Entity *entity) {
    if (entity->role == ROLE_HAZARD) {
        hazard_tick(world, entity);
    } else if (entity_has(entity, ENTITY_AWAKE)) {
        if (entity->status.hp < entity->status.max_hp || entity->role == ROLE_KNIGHT) regenerate(world, entity);
        triggers_fire(world, entity, TRIGGER_TURN, NULL, 0);
    }
}

/* For each entity that acts, and that is no newer than `newest`: what is made during a turn starts on the next. */
static inline void for_each_actor(World *world, int32_t newest, void (*act)(World *, Entity *)) {
    const Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    for (int32_t slot = 0; slot < world->entities.end; slot++) {
        pool_prefetch(&world->entities, slot + PREFETCH_LEAD, offsetof(Entity, item));
        Entity *entity = pool_slot(&world->entities, slot); /* a free slot is zeroed, so it does not act */
        if ((entity->flags & (ENTITY_ACTS | ENTITY_DEAD)) != ENTITY_ACTS || entity->handle.generation > newest)
            continue;
        if (checks_either_has_fallen(knight, hive)) return;
        act(world, entity);
    }
}

static void pass_turn(World *world, int32_t newest_enemy) {
    world->turn++;
    world->floor.turns++;
    /* The knight's move belongs to the turn that it turned out to take. */
    for (int32_t i = 0; i < arrcount(world->events); i++) world->events[i].turn = world->turn;

    gifts_fire(world);
    for_each_actor(world, world->entities.last_generation, upkeep);
    ai_update_flow(world);
    for_each_actor(world, newest_enemy, ai_take_turn);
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
