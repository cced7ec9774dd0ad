#include "sim/effects/hazards.h"

#include "sim/effects/reactions.h"
#include "sim/effects/spawn.h"
#include "sim/stats/creature.h"

static Entity *hazard_of_kind(World *world, Cell cell, Ref kind) {
    EACH_THING_AT (thing, world, cell)
        if (thing->role == ROLE_HAZARD && thing->kind == kind) return thing;
    return NULL;
}

void hazard_lay(const Cast *cast, Ref kind, int32_t power, Cell cell) {
    World *world = cast->world;
    if (ground_absorbs(world, cell, defs_hazard(world->defs, kind)->element)) return;
    Entity *hazard = hazard_of_kind(world, cell, kind);
    if (!hazard && !entity_has_room(world)) return;
    if (!hazard) {
        hazard = spawn_hazard(world, kind, power, cell);
        spawn_announce(world, hazard, cast->source);
    }
    hazard->side = defs_hazard(world->defs, kind)->wild ? SIDE_WILD : cast->side;
    hazard->hazard = (Hazard){.power = power, .rank = cast->rank, .credit = cast_lasting_credit(cast)};
    hazard->physics.facing = cast->aim.direction;
}

static Cast cast_of(World *world, Entity *hazard) {
    Cast cast = cast_from(world, hazard);
    cast.amount = hazard->hazard.power;
    cast.rank = hazard->hazard.rank;
    cast.credit = hazard->hazard.credit;
    cast.element = defs_hazard(world->defs, hazard->kind)->element;
    if (defs_hazard(world->defs, hazard->kind)->friendly) cast.side = SIDE_KNIGHT;
    return cast;
}

static void expire(World *world, Entity *hazard) {
    if (!entity_is_alive(hazard)) return;
    event_emit(world, EVENT_VANISHED, hazard);
    entity_retire(world, hazard);
    cast_ability_unaimed(cast_of(world, hazard), defs_hazard(world->defs, hazard->kind)->on_expire);
}

static void afflict_those_on_it(World *world, Entity *hazard, OpList actions) {
    Cast cast = cast_of(world, hazard);
    cast_gather_at(&cast, cast.origin);
    if (cast.targets.count) cast_run(&cast, actions);
    cast_release(&cast);
}

bool hazard_is_held(const World *world, const Entity *hazard) {
    const HazardDef *def = defs_hazard(world->defs, hazard->kind);
    const Entity *ward = world_entity(world, world->ward);
    Cell cell = hazard->physics.cell;
    if (def->needs_ward && !(ward && cell_within(cell, ward->physics.cell, def->held_within))) return false;
    return cell_within(cell, world_knight(world)->physics.cell, def->held_within);
}

void hazard_tick(World *world, Entity *hazard) {
    const HazardDef *def = defs_hazard(world->defs, hazard->kind);
    if (ground_absorbs(world, hazard->physics.cell, def->element)) {
        event_emit(world, EVENT_VANISHED, hazard);
        entity_retire(world, hazard);
        return;
    }
    if (!def->turns && !def->on_stay.count && !def->on_tick) return;
    if (def->held_within && !hazard_is_held(world, hazard)) return;
    int32_t age = hazard->hazard.age = int_add(hazard->hazard.age, 1);
    /* Not at once, so that a trail of embers catches behind whoever lays it. */
    if (age > 1 && def->element)
        ground_strike(world,
                      (Strike){def->element, hazard->physics.cell, hazard->physics.cell, actor_of(hazard), false});
    if (age % def->every == 0) {
        if (def->on_stay.count) afflict_those_on_it(world, hazard, def->on_stay);
        if (def->on_tick) cast_ability_unaimed(cast_of(world, hazard), def->on_tick);
    }
    if (def->turns && age >= def->turns) expire(world, hazard);
}

/* Found afresh each time, since setting one off may change what is on the cell. */
static Entity *next_hazard(World *world, Cell cell, int32_t after_id, int32_t newest_id) {
    EACH_THING_AT (thing, world, cell)
        if (thing->role == ROLE_HAZARD && thing->handle.generation > after_id && thing->handle.generation <= newest_id)
            return thing;
    return NULL;
}

void hazards_meet(World *world, Entity *creature) {
    Cell cell = creature->physics.cell;
    int32_t newest = world->entities.last_generation;
    for (Entity *hazard = next_hazard(world, cell, 0, newest); hazard && creature_is_exposed(creature);
         hazard = next_hazard(world, cell, hazard->handle.generation, newest)) {
        const HazardDef *def = defs_hazard(world->defs, hazard->kind);
        cast_against(cast_of(world, hazard), def->on_enter, creature);
        if (def->single_use && entities_are_hostile(creature, hazard)) expire(world, hazard);
    }
}
