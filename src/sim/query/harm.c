#include "sim/query/harm.h"

#include <string.h>

#include "sim/aim/action.h"
#include "sim/effects/combat.h"
#include "sim/stats/creature.h"

static bool is_named(const Op *action, const char *name) {
    return strcmp(action->signature->name, name) == 0;
}

static const void *argument(const Op *action, int32_t index) {
    return op_argument(action, &action->signature->params[index]);
}

static int64_t hundredths_of(const Scope *scope, OpList actions, Ref element);

static int64_t hundredths_of_one(const Scope *scope, const Op *action, Ref element) {
    const World *world = scope->world;
    Cell from = scope->source->physics.cell;
    if (is_named(action, "Charge"))
        return combat_hundredths_taken(scope, creature_stat(world, scope->source, STAT_DAMAGE), 0, from);
    if (!(action_collision(action, false) & COLLISION_OTHER)) return 0;
    if (is_named(action, "If") || is_named(action, "Chance")) {
        int64_t then = hundredths_of(scope, op_children(action, 1), element);
        int64_t otherwise = hundredths_of(scope, op_children(action, 2), element);
        return then > otherwise ? then : otherwise;
    }
    if (is_named(action, "DealDamage")) {
        Ref own = *(const Ref *)argument(action, 1);
        element = own ? own : element;
    } else if (is_named(action, "Trample")) {
        element = world->defs->trample_element;
    } else if (!is_named(action, "Slay")) {
        return 0;
    }
    return combat_hundredths_taken(scope, formula_expect(argument(action, 0), scope), element, from);
}

static int64_t hundredths_of(const Scope *scope, OpList actions, Ref element) {
    int64_t sum = 0;
    for (int32_t i = 0; i < actions.count; i++) sum += hundredths_of_one(scope, &actions.items[i], element);
    return sum;
}

int32_t harm_expected(const Scope *scope, OpList actions, Ref element) {
    return int_saturate((hundredths_of(scope, actions, element) + scope->target->status.wound) / 100);
}
