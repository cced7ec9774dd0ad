/* Every condition that content can ask about. */
#include "sim/conditions/condition.h"

#define EACH_ROW(X)                                                                                                    \
    X(CONDITION_ALL)                                                                                                   \
    X(CONDITION_ANY)                                                                                                   \
    X(CONDITION_NOT)                                                                                                   \
    X(CONDITION_SOURCE)                                                                                                \
    X(CONDITION_TARGET)                                                                                                \
    X(CONDITION_CHANCE)                                                                                                \
    X(CONDITION_AT_LEAST)                                                                                              \
    X(CONDITION_EVERY)                                                                                                 \
    X(CONDITION_FLAG)                                                                                                  \
    X(CONDITION_HAS_BUFF)                                                                                              \
    X(CONDITION_HAS_TRAIT)                                                                                             \
    X(CONDITION_IS_KIND)                                                                                               \
    X(CONDITION_HP_BELOW)                                                                                              \
    X(CONDITION_READY)                                                                                                 \
    X(CONDITION_CHILDREN_BELOW)                                                                                        \
    X(CONDITION_CARRIES)                                                                                               \
    X(CONDITION_ON_GROUND)                                                                                             \
    X(CONDITION_IN_OBSTACLE)                                                                                           \
    X(CONDITION_HERO)                                                                                                  \
    X(CONDITION_RUNG)                                                                                                  \
    X(CONDITION_WITHIN)                                                                                                \
    X(CONDITION_IN_LINE)                                                                                               \
    X(CONDITION_SEES)                                                                                                  \
    X(CONDITION_REACHES)                                                                                               \
    X(CONDITION_ENEMIES_NEAR)                                                                                          \
    X(CONDITION_BEHIND)

#define DECLARE(row) extern const ConditionType row;
#define ADDRESS(row) &(row),
EACH_ROW(DECLARE)
static const ConditionType *const TABLE[] = {EACH_ROW(ADDRESS)};

const ConditionType *condition_type(int32_t row) {
    return row >= 0 && row < COUNT_OF(TABLE) ? TABLE[row] : NULL;
}
