/* Conditions that join others, and those about numbers, time and the story. */
#include "sim/conditions/condition.h"

typedef struct AllArguments {
    OpList of;
} AllArguments;

static bool all(const Query *query, const void *arguments) {
    const AllArguments *given = arguments;
    return conditions_hold(query, given->of);
}

const ConditionType CONDITION_ALL = {
    {"All", {PARAM(CONDITIONS, "of", AllArguments, of, .required = true)}},
    all,
};

static bool any_holds(const Query *query, OpList conditions) {
    for (int32_t i = 0; i < conditions.count; i++)
        if (condition_holds(query, &conditions.items[i])) return true;
    return false;
}

typedef struct AnyArguments {
    OpList of;
} AnyArguments;

static bool any(const Query *query, const void *arguments) {
    const AnyArguments *given = arguments;
    return any_holds(query, given->of);
}

const ConditionType CONDITION_ANY = {
    {"Any", {PARAM(CONDITIONS, "of", AnyArguments, of, .required = true)}},
    any,
};

typedef struct NotArguments {
    OpList of;
} NotArguments;

static bool none(const Query *query, const void *arguments) {
    const NotArguments *given = arguments;
    return !any_holds(query, given->of);
}

const ConditionType CONDITION_NOT = {
    {"Not", {PARAM(CONDITIONS, "of", NotArguments, of, .required = true)}},
    none,
};

typedef struct SourceArguments {
    OpList is;
} SourceArguments;

static bool all_of_source(const Query *query, const void *arguments) {
    const SourceArguments *given = arguments;
    return conditions_hold(&(Query){query->scope, query->scope.source, query->rng, query->fuel, query->search_fuel},
                           given->is);
}

const ConditionType CONDITION_SOURCE = {
    {"Source", {PARAM(CONDITIONS, "is", SourceArguments, is, .required = true)}},
    all_of_source,
};

typedef struct TargetArguments {
    OpList is;
} TargetArguments;

static bool all_of_target(const Query *query, const void *arguments) {
    const TargetArguments *given = arguments;
    return conditions_hold(&(Query){query->scope, query->scope.target, query->rng, query->fuel, query->search_fuel},
                           given->is);
}

const ConditionType CONDITION_TARGET = {
    {"Target", {PARAM(CONDITIONS, "is", TargetArguments, is, .required = true)}},
    all_of_target,
};

typedef struct ChanceConditionArguments {
    Formula percent;
} ChanceConditionArguments;

static bool chance(const Query *query, const void *arguments) {
    const ChanceConditionArguments *given = arguments;
    int32_t percent = query_roll(query, &given->percent);
    return query->rng ? rng_percent(query->rng, percent) : percent >= 100;
}

const ConditionType CONDITION_CHANCE = {
    {"Chance", {PARAM(FORMULA, "percent", ChanceConditionArguments, percent, .required = true)}},
    chance,
};

typedef struct AtLeastArguments {
    Formula value;
    Formula least;
} AtLeastArguments;

static bool at_least(const Query *query, const void *arguments) {
    const AtLeastArguments *given = arguments;
    int32_t value = query_roll(query, &given->value);
    return value >= query_roll(query, &given->least);
}

const ConditionType CONDITION_AT_LEAST = {
    {"AtLeast",
     {PARAM(FORMULA, "value", AtLeastArguments, value, .required = true),
      PARAM(FORMULA, "least", AtLeastArguments, least, .fallback = 1)}},
    at_least,
};

typedef struct EveryArguments {
    int32_t turns;
} EveryArguments;

static bool every(const Query *query, const void *arguments) {
    const EveryArguments *given = arguments;
    return query->scope.world->turn % given->turns == 0;
}

const ConditionType CONDITION_EVERY = {
    {"Every", {PARAM(NUMBER, "turns", EveryArguments, turns, .fallback = 2, .least = 1, .most = 100000)}},
    every,
};

typedef struct FlagArguments {
    Ref name;
} FlagArguments;

static bool flag(const Query *query, const void *arguments) {
    const FlagArguments *given = arguments;
    return world_has_flag(query->scope.world, given->name);
}

const ConditionType CONDITION_FLAG = {
    {"Flag", {PARAM(REF, "name", FlagArguments, name, .table = TABLE_NAME, .required = true)}},
    flag,
};
