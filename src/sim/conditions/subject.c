/* Conditions on the state of one creature. */
#include "sim/conditions/condition.h"
#include "sim/effects/buffs.h"
#include "sim/stats/cooldown.h"
#include "sim/stats/creature.h"

static bool has_buff(const Query *query, const Argument *arguments) {
    const Buff *buff = query->subject ? buff_find(query->scope.world, query->subject, arguments[0].ref) : NULL;
    return buff && buff->stacks >= arguments[1].number;
}

const ConditionType CONDITION_HAS_BUFF = {
    {"HasBuff", {NEEDS_REF("buff", TABLE_BUFF), MAY_HAVE_NUMBER("stacks", 1, 1, 1000)}}, has_buff};

static bool has_trait(const Query *query, const Argument *arguments) {
    return query->subject && entity_has_trait(query->subject, arguments[0].ref);
}

const ConditionType CONDITION_HAS_TRAIT = {{"HasTrait", {NEEDS_REF("trait", TABLE_TRAIT)}}, has_trait};

static bool is_kind(const Query *query, const Argument *arguments) {
    return query->subject && query->subject->role == ROLE_ENEMY && query->subject->kind == arguments[0].ref;
}

const ConditionType CONDITION_IS_KIND = {{"IsKind", {NEEDS_REF("enemy", TABLE_ENEMY)}}, is_kind};

static bool hp_below(const Query *query, const Argument *arguments) {
    if (!query->subject) return false;
    int64_t most = creature_stat(query->scope.world, query->subject, STAT_MAX_HP);
    return (int64_t)query->subject->status.hp * 100 < most * query_roll(query, &arguments[0]);
}

const ConditionType CONDITION_HP_BELOW = {{"HpBelow", {NEEDS("percent", PARAM_FORMULA)}}, hp_below};

static bool ready(const Query *query, const Argument *arguments) {
    return query->subject && cooldown_left(query->scope.world, query->subject, arguments[0].ref) == 0;
}

const ConditionType CONDITION_READY = {{"Ready", {NEEDS_REF("ability", TABLE_ABILITY)}}, ready};

/* Of one kind, or of any if that is 0. */
static int32_t count_children(const Query *query, Role role, Ref kind) {
    int32_t count = 0;
    if (!query->subject) return 0;
    EACH_CHILD (child, query->scope.world, query->subject)
        count += child->role == role && (!kind || child->kind == kind);
    return count;
}

static bool children_below(const Query *query, const Argument *arguments) {
    return count_children(query, ROLE_ENEMY, 0) < query_roll(query, &arguments[0]);
}

const ConditionType CONDITION_CHILDREN_BELOW = {{"ChildrenBelow", {NEEDS("count", PARAM_FORMULA)}}, children_below};

static bool carries(const Query *query, const Argument *arguments) {
    return count_children(query, ROLE_ITEM, arguments[0].ref) > 0;
}

const ConditionType CONDITION_CARRIES = {{"Carries", {MAY_HAVE_REF("item", TABLE_ITEM)}}, carries};
