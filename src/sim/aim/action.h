/* What an action is. Each is defined beside its handler in actions/, and has a row in the table there.
 *
 * This is the core's one seam. A cast runs actions, and an action may step through the rulebook (a charge), whose
 * rules start casts of their own. The rooms still lie in a row, because a cast never names an action: it calls
 * through the ActionType that the loader stored in the Op. The depth and the fuel of a cast bound the recursion. */
#pragma once

#include "sim/stats/formula.h"

typedef struct Cast Cast;

typedef struct ActionType {
    OpSignature signature;
    /* Called for each who gets the action. `arguments` is the struct that the signature describes. */
    void (*run)(const Cast *cast, const void *arguments, Entity *target);
    /* For one that leaps: where the scope's target would come down. */
    Cell (*landing)(const Scope *scope, const void *arguments, Direction direction);
    bool harms;              /* it can deal damage: a hazard that runs it has its cells marked */
    bool on_source;          /* with no `collision` it goes to the source, not to foes */
    bool needs_only_a_place; /* its target may be dead, or a hazard */
    bool farthest_first;
} ActionType;

static inline const ActionType *action_type_of(const Op *action) {
    return (const ActionType *)action->signature;
}

/* Its Collision bits with the default filled in; 0 means the cast's targets, whoever they are. */
static inline uint32_t action_collision(const Op *action, bool direct) {
    if (action->collision || direct) return action->collision;
    return action_type_of(action)->on_source ? COLLISION_SELF : COLLISION_OTHER;
}

/* Whether one of a cast's targets gets an action. The source gets `Self` apart from this, so that it gets it once. */
static inline bool action_reaches(uint32_t collision, Side side, const Entity *source, const Entity *target) {
    if (!collision) return true;
    if (target == source && (collision & COLLISION_SELF)) return false;
    return (collision & (sides_are_hostile(side, target->side) ? COLLISION_OTHER : COLLISION_SAME_KIND)) != 0;
}
