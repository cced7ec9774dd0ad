#include "sim/effects/triggers.h"

#include "sim/conditions/condition.h"
#include "sim/effects/cast.h"
#include "sim/stats/creature.h"

static bool has_other_party(TriggerEvent on) {
    return on == TRIGGER_HIT || on == TRIGGER_HURT || on == TRIGGER_KILL || on == TRIGGER_DEATH ||
           on == TRIGGER_DAMAGED_PLAYER || on == TRIGGER_CRUSH;
}

static void run_trigger(Cast cast, const Trigger *trigger, Entity *other) {
    World *world = cast.world;
    Entity *target = has_other_party(trigger->on) ? other : cast.source;
    Query query = {cast_scope(&cast, other), cast.source, &world->combat_rng, .fuel = &world->scratch.fuel};
    if (world->turn % trigger->every != 0 || !cast_spend(&cast, 1) || !conditions_hold(&query, trigger->when)) return;
    if (other && !cell_equal(cast.origin, other->physics.cell))
        cast.aim = (Aim){cell_direction(cast.origin, other->physics.cell), other->physics.cell};
    /* With another party, actions keep their usual collisions: damage goes to a foe, and a summons to the bearer. */
    cast.direct = target == cast.source && !has_other_party(trigger->on);
    cast_against(cast, trigger->actions, target);
}

void triggers_run(World *world, Entity *bearer, TriggerEvent on, Entity *other, int32_t amount) {
    HeldPerks held;
    for (PerkCursor cursor = {0}; creature_next_perks(world, bearer, &cursor, &held);) {
        if (!held.perks->triggers.count) continue;
        StatBlock applier_stats; /* a copy, since a trigger may remove its own buff */
        Cast cast = cast_from(world, bearer);
        if (held.applier_stats) {
            applier_stats = *held.applier_stats;
            cast.stats = &applier_stats;
        }
        cast.credit = held.credit;
        cast.rank = held.rank;
        cast.stacks = held.stacks;
        cast.increment = held.increment;
        cast.amount = amount ? amount : held.amount;
        for (int32_t i = 0; i < held.perks->triggers.count; i++)
            if (held.perks->triggers.items[i].on == on) run_trigger(cast, &held.perks->triggers.items[i], other);
    }
}
