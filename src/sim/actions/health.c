/* Actions on hit points. */
#include "sim/effects/cast.h"
#include "sim/effects/combat.h"

typedef struct DealDamageArguments {
    Formula amount;
} DealDamageArguments;

static void deal_damage(const Cast *cast, const void *arguments, Entity *target) {
    const DealDamageArguments *given = arguments;
    combat_damage(cast, target, cast_roll(cast, &given->amount, target), HIT_PLAIN);
}

const ActionType ACTION_DEAL_DAMAGE = {
    {"DealDamage", {PARAM(FORMULA, "amount", DealDamageArguments, amount, .required = true)}},
    .run = deal_damage,
    .harms = true,
};

typedef struct HealArguments {
    Formula amount;
} HealArguments;

static void heal(const Cast *cast, const void *arguments, Entity *target) {
    const HealArguments *given = arguments;
    combat_heal(cast->world, cast->by, target, cast_roll(cast, &given->amount, target));
}
const ActionType ACTION_HEAL = {
    {"Heal", {PARAM(FORMULA, "amount", HealArguments, amount, .required = true)}},
    .run = heal,
};
