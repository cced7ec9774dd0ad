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

static int32_t expect_chance(const Scope *scope, const void *arguments, Cell from, bool surely) {
    const ChanceArguments *given = arguments;
    int32_t percent = int_clamp(formula_expect(&given->percent, scope), 0, 100);
    int32_t lucky = actions_expect(scope, given->then, from, true, surely);
    int32_t unlucky = actions_expect(scope, given->otherwise, from, true, surely);
    if (surely && percent % 100) return int_min(lucky, unlucky);
    return int_add(int_percent(lucky, percent), int_percent(unlucky, 100 - percent));
}

const ActionType ACTION_CHANCE = {
    {"Chance",
     {PARAM(FORMULA, "percent", ChanceArguments, percent, .required = true),
      PARAM(ACTIONS, "then", ChanceArguments, then, .required = true),
      PARAM(ACTIONS, "else", ChanceArguments, otherwise, .required = false)}},
    .run = chance,
    .expect = expect_chance,
    .needs_only_a_place = true,
};

typedef struct IfArguments {
    OpList when;
    OpList then;
    OpList otherwise;
} IfArguments;

static void if_holds(const Cast *cast, const void *arguments, Entity *target) {
    const IfArguments *given = arguments;
    Query query = {cast_scope(cast, target), target, &cast->world->combat_rng, &cast->world->scratch.fuel};
    cast_apply_to(*cast, conditions_hold(&query, given->when) ? given->then : given->otherwise, target);
}

static int32_t expect_if(const Scope *scope, const void *arguments, Cell from, bool surely) {
    const IfArguments *given = arguments;
    bool holds = conditions_hold(&(Query){.scope = *scope, .subject = scope->target}, given->when);
    return actions_expect(scope, holds ? given->then : given->otherwise, from, true, surely);
}

const ActionType ACTION_IF = {
    {"If",
     {PARAM(CONDITIONS, "when", IfArguments, when, .required = true),
      PARAM(ACTIONS, "then", IfArguments, then, .required = false),
      PARAM(ACTIONS, "else", IfArguments, otherwise, .required = false)}},
    .run = if_holds,
    .expect = expect_if,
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
