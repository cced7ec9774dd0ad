/* Actions on hit points. */
#include "sim/effects/cast.h"
#include "sim/effects/combat.h"

typedef struct DealDamageArguments {
    Formula amount;
    Ref element;
} DealDamageArguments;

static void deal_damage(const Cast *cast, const void *arguments, Entity *target) {
    const DealDamageArguments *given = arguments;
    Cast own = *cast;
    if (given->element) own.element = given->element;
    combat_damage(&own, target, cast_roll(cast, &given->amount, target), HIT_PLAIN);
}

const ActionType ACTION_DEAL_DAMAGE = {
    {"DealDamage",
     {PARAM(FORMULA, "amount", DealDamageArguments, amount, .required = true),
      PARAM(REF, "element", DealDamageArguments, element, .table = TABLE_ELEMENT)}},
    .run = deal_damage,
    .harms = true,
};

typedef struct TrampleArguments {
    Formula amount;
} TrampleArguments;

static void trample(const Cast *cast, const void *arguments, Entity *target) {
    const TrampleArguments *given = arguments;
    combat_trample(*cast, target, cast_roll(cast, &given->amount, target));
}

const ActionType ACTION_TRAMPLE = {
    {"Trample", {PARAM(FORMULA, "amount", TrampleArguments, amount, .required = true)}},
    .run = trample,
    .harms = true,
};

typedef struct SlayArguments {
    Formula otherwise;
} SlayArguments;

/* A boss, the knight and the hive are only hurt. */
static void slay(const Cast *cast, const void *arguments, Entity *target) {
    const SlayArguments *given = arguments;
    if (target->role == ROLE_ENEMY && !entity_has_trait(target, TRAIT_BOSS))
        combat_slay(cast, target);
    else
        combat_damage(cast, target, cast_roll(cast, &given->otherwise, target), HIT_PLAIN);
}

const ActionType ACTION_SLAY = {
    {"Slay", {PARAM(FORMULA, "else", SlayArguments, otherwise, .fallback = 0)}},
    .run = slay,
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
