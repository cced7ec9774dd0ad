/* Actions on hit points. */
#include "sim/effects/action.h"
#include "sim/effects/combat.h"

static void deal_damage(const Cast *cast, const Argument *arguments, Entity *target) {
    combat_damage(cast, target, cast_roll(cast, &arguments[0].formula, target), 0);
}

static int32_t expect_damage(const Scope *scope, const Argument *arguments, Cell from, bool surely) {
    const Formula *amount = &arguments[0].formula;
    return combat_expect(scope, surely ? formula_extreme(amount, scope, false) : formula_expect(amount, scope), from);
}

const ActionType ACTION_DEAL_DAMAGE = {
    {"DealDamage", {NEEDS("amount", PARAM_FORMULA)}}, .run = deal_damage, .expect = expect_damage};

static void heal(const Cast *cast, const Argument *arguments, Entity *target) {
    combat_heal(cast->world, cast->by, target, cast_roll(cast, &arguments[0].formula, target));
}

const ActionType ACTION_HEAL = {{"Heal", {NEEDS("amount", PARAM_FORMULA)}}, .run = heal};
