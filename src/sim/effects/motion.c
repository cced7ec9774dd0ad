#include "sim/effects/motion.h"

#include "sim/aim/action.h"
#include "sim/effects/experience.h"
#include "sim/effects/footing.h"
#include "sim/effects/hazards.h"
#include "sim/effects/spawn.h"
#include "sim/effects/triggers.h"
#include "sim/items/pack.h"
#include "sim/stats/creature.h"

static void relocate(World *world, Entity *creature, Cell to, Motion motion) {
    Event *event = event_emit(world, EVENT_MOVED, creature);
    event->to = to;
    event->moved.motion = motion;
    /* A wind-up is aimed from where its owner stands, so it would now hit cells that were never marked as dangerous. */
    if (motion_is_forced(motion)) creature_interrupt(creature);
    grid_place(world, creature, to);
}

static void arrive(World *world, Entity *creature, Cell from, Motion motion) {
    Cell cell = creature->physics.cell;
    if (creature->role == ROLE_KNIGHT) {
        experience_collect_at(world, cell);
        pack_gather(world);
    }
    if (grid_holds(&world->grid, creature->physics.cell, ROLE_HAZARD)) hazards_meet(world, creature);
    if (grid_is(&world->grid, cell, TILE_ACTS) && cell_equal(creature->physics.cell, cell))
        footing_meet(world, creature, from, motion);
}

void motion_settle_on(World *world, Entity *creature, Cell cell) {
    bool is_still_there = entity_is_alive(creature) && cell_equal(creature->physics.cell, cell);
    if (world->defs->corrections.every_arrival && is_still_there) arrive(world, creature, cell, MOTION_TELEPORT);
}

void motion_move(World *world, Entity *creature, Cell to, Motion motion) {
    Cell from = creature->physics.cell;
    relocate(world, creature, to, motion);
    arrive(world, creature, from, motion);
    if (!motion_is_forced(motion) && entity_is_alive(creature)) triggers_fire(world, creature, TRIGGER_STEP, NULL, 0);
}

void motion_exchange(World *world, Entity *creature, Cell there, Motion motion) {
    Cell here = creature->physics.cell;
    Entity *knight = world_first_at(world, there, ROLE_KNIGHT);
    grid_lift(world, creature);
    Scratch *scratch = &world->scratch;
    int32_t first = arrcount(scratch->targets);
    for (Entity *enemy; (enemy = world_first_enemy(world, there));) {
        relocate(world, enemy, here, motion);
        arrput(scratch->targets, enemy);
    }
    if (knight) relocate(world, knight, here, motion);
    motion_move(world, creature, there, motion);
    if (entity_is_alive(knight)) arrive(world, knight, here, motion);
    for (int32_t i = first; i < arrcount(scratch->targets); i++) motion_settle_on(world, scratch->targets[i], here);
    arrsetlen(scratch->targets, (size_t)first);
}

bool motion_fits(const World *world, const Entity *creature, Cell cell) {
    if (creature->role == ROLE_ENEMY) return spawn_has_room(world, creature->kind, cell);
    return creature->role == ROLE_KNIGHT && grid_is_open(&world->grid, cell) &&
           !grid_holds(&world->grid, cell, ROLE_ENEMY);
}

Cell motion_leap_landing(const World *world, const Entity *creature, Direction direction, int32_t range) {
    Cell landing = creature->physics.cell;
    if (entity_has_trait(creature, TRAIT_ROOTED)) return landing;
    for (int32_t steps = 1; steps <= int_min(range, RANGE_LIMIT); steps++) {
        Cell cell = cell_ahead(creature->physics.cell, direction, steps);
        if (grid_is(&world->grid, cell, TILE_WALL)) break;
        if (motion_fits(world, creature, cell)) landing = cell;
    }
    return landing;
}

bool motion_ability_landing(const World *world, const Entity *creature, Ref ability, Direction direction,
                            Cell *landing) {
    OpList actions = defs_ability(world->defs, ability)->actions;
    for (int32_t i = 0; i < actions.count; i++) {
        const ActionType *type = action_type_of(&actions.items[i]);
        if (!type->landing) continue;
        Scope scope = {.world = world, .source = creature, .target = creature};
        *landing = type->landing(&scope, actions.items[i].arguments, direction);
        return true;
    }
    return false;
}
