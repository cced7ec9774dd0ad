/* Conditions that join others, and those about numbers, time and the story. */
#include "sim/conditions/condition.h"

static bool all(const Query *query, const Argument *arguments) {
    return conditions_hold(query, arguments[0].ops);
}

const ConditionType CONDITION_ALL = {{"All", {NEEDS("of", PARAM_CONDITIONS)}}, all};

static bool any(const Query *query, const Argument *arguments) {
    for (int32_t i = 0; i < arguments[0].ops.count; i++)
        if (condition_holds(query, &arguments[0].ops.items[i])) return true;
    return false;
}

const ConditionType CONDITION_ANY = {{"Any", {NEEDS("of", PARAM_CONDITIONS)}}, any};

static bool none(const Query *query, const Argument *arguments) {
    return !any(query, arguments);
}

const ConditionType CONDITION_NOT = {{"Not", {NEEDS("of", PARAM_CONDITIONS)}}, none};

static bool all_of_source(const Query *query, const Argument *arguments) {
    return all(&(Query){query->scope, query->scope.source, query->rng, query->fuel}, arguments);
}

const ConditionType CONDITION_SOURCE = {{"Source", {NEEDS("is", PARAM_CONDITIONS)}}, all_of_source};

static bool all_of_target(const Query *query, const Argument *arguments) {
    return all(&(Query){query->scope, query->scope.target, query->rng, query->fuel}, arguments);
}

const ConditionType CONDITION_TARGET = {{"Target", {NEEDS("is", PARAM_CONDITIONS)}}, all_of_target};

static bool chance(const Query *query, const Argument *arguments) {
    int32_t percent = query_roll(query, &arguments[0]);
    return query->rng ? rng_percent(query->rng, percent) : percent >= 100;
}

const ConditionType CONDITION_CHANCE = {{"Chance", {NEEDS("percent", PARAM_FORMULA)}}, chance};

static bool at_least(const Query *query, const Argument *arguments) {
    int32_t value = query_roll(query, &arguments[0]);
    return value >= query_roll(query, &arguments[1]);
}

const ConditionType CONDITION_AT_LEAST = {
    {"AtLeast", {NEEDS("value", PARAM_FORMULA), MAY_HAVE("least", PARAM_FORMULA, 1)}}, at_least};

static bool every(const Query *query, const Argument *arguments) {
    return query->scope.world->turn % arguments[0].number == 0;
}

const ConditionType CONDITION_EVERY = {{"Every", {MAY_HAVE_NUMBER("turns", 2, 1, 100000)}}, every};

static bool flag(const Query *query, const Argument *arguments) {
    return world_has_flag(query->scope.world, arguments[0].ref);
}

const ConditionType CONDITION_FLAG = {{"Flag", {NEEDS_REF("name", TABLE_NAME)}}, flag};
