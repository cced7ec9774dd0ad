/* What a condition is. Each is defined beside its test, and has a row in table.c. */
#pragma once

#include "sim/stats/formula.h"

typedef struct Query {
    Scope scope;           /* distances are between its source and its target */
    const Entity *subject; /* whom the rest are about; may be NULL */
    Rng *rng;              /* if NULL, dice are average and a chance holds only if it is certain */
    int32_t *fuel;         /* what a search is charged to, if it is part of a chain of actions */
    int32_t *search_fuel;  /* the same in a behaviour tree; once it is spent, searches find nothing */
} Query;

typedef struct ConditionType {
    OpSignature signature;
    bool (*holds)(const Query *query, const void *arguments);
} ConditionType;

/* NULL past the end of the table. */
const ConditionType *condition_type(int32_t row);

static inline bool condition_holds(const Query *query, const Op *condition) {
    return ((const ConditionType *)condition->signature)->holds(query, condition->arguments);
}

/* Whether all of them do. */
static inline bool conditions_hold(const Query *query, OpList conditions) {
    for (int32_t i = 0; i < conditions.count; i++)
        if (!condition_holds(query, &conditions.items[i])) return false;
    return true;
}

/* Pays for some work, and says whether there was fuel for it. With no `fuel`, it is free. */
static inline bool search_spend(int32_t *fuel, int32_t work) {
    if (!fuel) return true;
    if (*fuel <= 0) return false;
    *fuel -= work;
    return true;
}

static inline void query_spend(const Query *query, int32_t work) {
    search_spend(query->fuel, work);
}

static inline int32_t query_roll(const Query *query, const Formula *formula) {
    int32_t dice = formula_dice(formula);
    query_spend(query, dice);
    return formula_roll(formula, &query->scope, search_spend(query->search_fuel, dice) ? query->rng : NULL);
}
