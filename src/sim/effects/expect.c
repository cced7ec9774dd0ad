/* Damage foreseen from a list of actions. */
#include "sim/aim/action.h"

int32_t actions_expect(const Scope *scope, OpList actions, Cell from, bool direct, bool surely) {
    int32_t total = 0;
    for (int32_t i = 0; i < actions.count; i++) {
        const Op *action = &actions.items[i];
        const ActionType *type = action_type_of(action);
        /* One that goes to the source by default, such as a charge, still does its harm to foes. */
        uint32_t collision =
            type->on_source && !type->needs_only_a_place ? COLLISION_OTHER : action_collision(action, direct);
        if (type->expect && action_reaches(collision, scope->source->side, scope->source, scope->target))
            total = int_add(total, type->expect(scope, action->arguments, from, surely));
    }
    return total;
}
