/* Actions that run other actions. */
#include "sim/conditions/condition.h"
#include "sim/effects/action.h"

enum { THEN = 1, ELSE = 2 };

static void branch(const Cast *cast, const Argument *arguments, Entity *target, bool taken) {
    cast_apply_to(*cast, arguments[taken ? THEN : ELSE].ops, target);
}

static void chance(const Cast *cast, const Argument *arguments, Entity *target) {
    int32_t percent = cast_roll(cast, &arguments[0].formula, target);
    branch(cast, arguments, target, rng_percent(&cast->world->combat_rng, percent));
}

static int32_t expect_chance(const Scope *scope, const Argument *arguments, Cell from, bool surely) {
    int32_t percent = int_clamp(formula_expect(&arguments[0].formula, scope), 0, 100);
    int32_t lucky = actions_expect(scope, arguments[THEN].ops, from, true, surely);
    int32_t unlucky = actions_expect(scope, arguments[ELSE].ops, from, true, surely);
    if (surely && percent % 100) return int_min(lucky, unlucky);
    return int_add(int_percent(lucky, percent), int_percent(unlucky, 100 - percent));
}

const ActionType ACTION_CHANCE = {
    {"Chance", {NEEDS("percent", PARAM_FORMULA), NEEDS("then", PARAM_ACTIONS), MAY_HAVE("else", PARAM_ACTIONS, 0)}},
    .run = chance,
    .expect = expect_chance,
    .needs_only_a_place = true,
};

static void if_holds(const Cast *cast, const Argument *arguments, Entity *target) {
    Query query = {cast_scope(cast, target), target, &cast->world->combat_rng, &cast->world->scratch.fuel};
    branch(cast, arguments, target, conditions_hold(&query, arguments[0].ops));
}

static int32_t expect_if(const Scope *scope, const Argument *arguments, Cell from, bool surely) {
    bool holds = conditions_hold(&(Query){.scope = *scope, .subject = scope->target}, arguments[0].ops);
    return actions_expect(scope, arguments[holds ? THEN : ELSE].ops, from, true, surely);
}

const ActionType ACTION_IF = {
    {"If", {NEEDS("when", PARAM_CONDITIONS), MAY_HAVE("then", PARAM_ACTIONS, 0), MAY_HAVE("else", PARAM_ACTIONS, 0)}},
    .run = if_holds,
    .expect = expect_if,
    .needs_only_a_place = true,
};

/* The source's own ability, but from wherever the target stands: `collision = Other` sets it off on a foe. */
static void use(const Cast *cast, const Argument *arguments, Entity *target) {
    Cast inner = *cast;
    inner.origin = target->physics.cell;
    if (!inner.source) inner.source = cast->side == SIDE_KNIGHT ? world_knight(cast->world) : target;
    cast_ability_unaimed(inner, arguments[0].ref);
}

const ActionType ACTION_USE = {
    {"Use", {NEEDS_REF("ability", TABLE_ABILITY)}},
    .run = use,
    .on_source = true,
    .needs_only_a_place = true,
};
