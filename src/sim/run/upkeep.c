#include "sim/run/upkeep.h"

#include "sim/effects/combat.h"
#include "sim/effects/hazards.h"
#include "sim/effects/triggers.h"
#include "sim/stats/creature.h"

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
        bool is_below_its_own = entity->status.hp < entity->status.max_hp || entity->role == ROLE_KNIGHT;
        if (is_below_its_own || world->defs->corrections.modified_stats) regenerate(world, entity);
        triggers_fire(world, entity, TRIGGER_TURN, NULL, 0);
    }
}

/* Most enemies have no upkeep. The small array `upkept` says so, without each being fetched from memory. */
void upkeep_run(World *world) {
    const Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    /* The hive does not act, but a buff may still mend it. */
    if (hive && !world_is_lost(world) && world->defs->corrections.modified_stats)
        regenerate(world, world_edit(world, hive));
    int32_t newest = world->entities.last_generation;
    for (int32_t slot = 0; slot < world->entities.end; slot++) {
        if (!world->upkept[slot]) continue;
        Entity *entity = pool_slot(&world->entities, slot);
        if (!entity_acts(entity, newest)) continue;
        if (world_either_has_fallen(knight, hive)) return;
        upkeep(world, entity);
    }
}
