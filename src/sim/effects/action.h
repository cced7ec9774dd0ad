/* What an action is. Each is defined beside its handler, and has a row in table.c. */
#pragma once

#include "sim/effects/cast.h"

typedef struct ActionType {
    OpSignature signature;
    /* Called for each who gets the action. `arguments` are in the signature's order. */
    void (*run)(const Cast *cast, const Argument *arguments, Entity *target);
    /* The damage that it would deal to the scope's target, for forecasts and previews. Changes nothing. */
    int32_t (*expect)(const Scope *scope, const Argument *arguments, Cell from, bool surely);

    bool on_source;          /* with no `collision` it goes to the source, not to foes */
    bool needs_only_a_place; /* its target may be dead, or a hazard */
    bool farthest_first;
} ActionType;

/* NULL past the end of the table. */
const ActionType *action_type(int32_t row);

/* Its Collision bits with the default filled in; 0 means the cast's targets, whoever they are. */
static inline uint32_t action_collision(const Op *action, bool direct) {
    if (action->collision || direct) return action->collision;
    return action_type(action->type)->on_source ? COLLISION_SELF : COLLISION_OTHER;
}

/* Whether one of a cast's targets gets an action. The source gets `Self` apart from this, so that it gets it once. */
static inline bool action_reaches(uint32_t collision, Side side, const Entity *source, const Entity *target) {
    if (!collision) return true;
    if (target == source && (collision & COLLISION_SELF)) return false;
    return (collision & (entity_side(target) == side ? COLLISION_SAME_KIND : COLLISION_OTHER)) != 0;
}

/* The damage that these actions would deal to the scope's target, coming from `from`: on average, or `surely`,
 * with the worst luck. */
int32_t actions_expect(const Scope *scope, OpList actions, Cell from, bool direct, bool surely);

/* Whether the ability leaps, and if so where it would land: the creature's own cell if there is no room. */
bool action_leap_landing(const World *world, const Entity *creature, Ref ability, Direction direction, Cell *landing);
