#include "sim/stats/cooldown.h"

enum { LEAST_HASTE = -90 };

static const Entity *timer_for(const World *world, const Entity *creature, Ref ability) {
    EACH_CHILD (child, world, creature)
        if (child->role == ROLE_COOLDOWN && child->kind == ability) return child;
    return NULL;
}

int32_t cooldown_length(const Scope *scope, const AbilityDef *ability) {
    int32_t turns = formula_expect(&ability->cooldown, scope);
    int64_t pace = 100 + (int64_t)int_max(LEAST_HASTE, scope_stat(scope, STAT_HASTE));
    return turns > 0 ? int_max(1, int_saturate(((int64_t)turns * 100 + pace / 2) / pace)) : 0;
}

/* The turn to which a move made now belongs: the knight's opens the next, and an enemy's is part of this one. */
static int32_t turn_of_move(const World *world, const Entity *creature) {
    return world->turn + (creature->role == ROLE_KNIGHT);
}

int32_t cooldown_left(const World *world, const Entity *creature, Ref ability) {
    const Entity *timer = timer_for(world, creature, ability);
    return timer ? int_max(0, int_add(timer->cooldown.ready_on, -turn_of_move(world, creature))) : 0;
}

void cooldown_start(World *world, Entity *creature, Ref ability) {
    int32_t turns = cooldown_length(&(Scope){.world = world, .source = creature}, defs_ability(world->defs, ability));
    if (!turns) return;
    Entity *timer = world_edit(world, timer_for(world, creature, ability));
    if (!timer) {
        timer = entity_create(world, ROLE_COOLDOWN, ability);
        entity_set_parent(world, timer, creature);
    }
    timer->cooldown.ready_on = int_add(turn_of_move(world, creature), turns);
}

void cooldown_clear_all(World *world, Entity *creature) {
    EACH_CHILD (child, world, creature)
        if (child->role == ROLE_COOLDOWN) child->cooldown.ready_on = 0;
}
