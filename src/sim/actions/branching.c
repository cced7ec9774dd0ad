/* Actions that run other actions. */
#include "sim/conditions/condition.h"
#include "sim/effects/cast.h"

typedef struct ChanceArguments {
    Formula percent;
    OpList then;
    OpList otherwise;
} ChanceArguments;

static void chance(const Cast *cast, const void *arguments, Entity *target) {
    const ChanceArguments *given = arguments;
    int32_t percent = cast_roll(cast, &given->percent, target);
    bool lucky = rng_percent(&cast->world->combat_rng, percent);
    cast_apply_to(*cast, lucky ? given->then : given->otherwise, target);
}

const ActionType ACTION_CHANCE = {
    {"Chance",
     {PARAM(FORMULA, "percent", ChanceArguments, percent, .required = true),
      PARAM(ACTIONS, "then", ChanceArguments, then, .required = true),
      PARAM(ACTIONS, "else", ChanceArguments, otherwise, .required = false)}},
    .run = chance,
    .needs_only_a_place = true,
};

typedef struct IfArguments {
    OpList when;
    OpList then;
    OpList otherwise;
} IfArguments;

static void if_holds(const Cast *cast, const void *arguments, Entity *target) {
    const IfArguments *given = arguments;
    Query query = {cast_scope(cast, target), target, &cast->world->combat_rng, .fuel = &cast->world->scratch.fuel};
    cast_apply_to(*cast, conditions_hold(&query, given->when) ? given->then : given->otherwise, target);
}

const ActionType ACTION_IF = {
    {"If",
     {PARAM(CONDITIONS, "when", IfArguments, when, .required = true),
      PARAM(ACTIONS, "then", IfArguments, then, .required = false),
      PARAM(ACTIONS, "else", IfArguments, otherwise, .required = false)}},
    .run = if_holds,
    .needs_only_a_place = true,
};

/* The source's own ability, but from wherever the target stands: `collision = Other` sets it off on a foe. */
typedef struct UseArguments {
    Ref ability;
} UseArguments;

static void use(const Cast *cast, const void *arguments, Entity *target) {
    const UseArguments *given = arguments;
    Cast inner = *cast;
    inner.origin = target->physics.cell;
    if (!inner.source) inner.source = cast->side == SIDE_KNIGHT ? world_knight(cast->world) : target;
    cast_ability_unaimed(inner, given->ability);
}
const ActionType ACTION_USE = {
    {"Use", {PARAM(REF, "ability", UseArguments, ability, .table = TABLE_ABILITY, .required = true)}},
    .run = use,
    .on_source = true,
    .needs_only_a_place = true,
};
