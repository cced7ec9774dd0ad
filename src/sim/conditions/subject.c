/* Conditions on the state of one creature. */
#include "sim/conditions/condition.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"
#include "sim/world/buff_list.h"

typedef struct HasBuffArguments {
    Ref buff;
    int32_t stacks;
} HasBuffArguments;

static bool has_buff(const Query *query, const void *arguments) {
    const HasBuffArguments *given = arguments;
    const Buff *buff = query->subject ? buff_find(query->scope.world, query->subject, given->buff) : NULL;
    return buff && buff->stacks >= given->stacks;
}

const ConditionType CONDITION_HAS_BUFF = {
    {"HasBuff",
     {PARAM(REF, "buff", HasBuffArguments, buff, .table = TABLE_BUFF, .required = true),
      PARAM(NUMBER, "stacks", HasBuffArguments, stacks, .fallback = 1, .least = 1, .most = 1000)}},
    has_buff,
};

typedef struct HasTraitArguments {
    Ref trait;
} HasTraitArguments;

static bool has_trait(const Query *query, const void *arguments) {
    const HasTraitArguments *given = arguments;
    return query->subject && entity_has_trait(query->subject, given->trait);
}

const ConditionType CONDITION_HAS_TRAIT = {
    {"HasTrait", {PARAM(REF, "trait", HasTraitArguments, trait, .table = TABLE_TRAIT, .required = true)}},
    has_trait,
};

typedef struct IsKindArguments {
    Ref enemy;
} IsKindArguments;

static bool is_kind(const Query *query, const void *arguments) {
    const IsKindArguments *given = arguments;
    return query->subject && query->subject->role == ROLE_ENEMY && query->subject->kind == given->enemy;
}

const ConditionType CONDITION_IS_KIND = {
    {"IsKind", {PARAM(REF, "enemy", IsKindArguments, enemy, .table = TABLE_ENEMY, .required = true)}},
    is_kind,
};

typedef struct HpBelowArguments {
    Formula percent;
} HpBelowArguments;

static bool hp_below(const Query *query, const void *arguments) {
    const HpBelowArguments *given = arguments;
    if (!query->subject) return false;
    int64_t most = creature_stat(query->scope.world, query->subject, STAT_MAX_HP);
    return (int64_t)query->subject->status.hp * 100 < most * query_roll(query, &given->percent);
}

const ConditionType CONDITION_HP_BELOW = {
    {"HpBelow", {PARAM(FORMULA, "percent", HpBelowArguments, percent, .required = true)}},
    hp_below,
};

typedef struct ReadyArguments {
    Ref ability;
} ReadyArguments;

static bool ready(const Query *query, const void *arguments) {
    const ReadyArguments *given = arguments;
    return query->subject && cooldown_left(query->scope.world, query->subject, given->ability) == 0;
}

const ConditionType CONDITION_READY = {
    {"Ready", {PARAM(REF, "ability", ReadyArguments, ability, .table = TABLE_ABILITY, .required = true)}},
    ready,
};

/* Of one kind, or of any if that is 0. */
static int32_t count_children(const Query *query, Role role, Ref kind) {
    int32_t count = 0;
    if (!query->subject) return 0;
    EACH_CHILD (child, query->scope.world, query->subject)
        count += child->role == role && (!kind || child->kind == kind);
    return count;
}

typedef struct ChildrenBelowArguments {
    Formula count;
} ChildrenBelowArguments;

static bool children_below(const Query *query, const void *arguments) {
    const ChildrenBelowArguments *given = arguments;
    return count_children(query, ROLE_ENEMY, 0) < query_roll(query, &given->count);
}

const ConditionType CONDITION_CHILDREN_BELOW = {
    {"ChildrenBelow", {PARAM(FORMULA, "count", ChildrenBelowArguments, count, .required = true)}},
    children_below,
};

typedef struct CarriesArguments {
    Ref item;
} CarriesArguments;

static bool carries(const Query *query, const void *arguments) {
    const CarriesArguments *given = arguments;
    return count_children(query, ROLE_ITEM, given->item) > 0;
}

const ConditionType CONDITION_CARRIES = {
    {"Carries", {PARAM(REF, "item", CarriesArguments, item, .table = TABLE_ITEM)}},
    carries,
};
