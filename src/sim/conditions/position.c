/* Conditions on where the source stands, from its target and among the horde. */
#include "sim/ai/ai.h"
#include "sim/aim/shape.h"
#include "sim/conditions/condition.h"
#include "sim/stats/creature.h"

/* In steps; FLOW_FAR if either is missing. */
static int32_t gap(const Scope *scope) {
    return scope->source && scope->target ? cell_distance(scope->source->physics.cell, scope->target->physics.cell)
                                          : FLOW_FAR;
}

static bool within(const Query *query, const Argument *arguments) {
    return gap(&query->scope) <= int_min(query_roll(query, &arguments[0]), FLOW_FAR - 1);
}

const ConditionType CONDITION_WITHIN = {{"Within", {NEEDS("steps", PARAM_FORMULA)}}, within};

static bool sees(const Query *query, const Argument *arguments) {
    const Scope *scope = &query->scope;
    return within(query, arguments) &&
           grid_line_is_clear(&scope->world->grid, scope->source->physics.cell, scope->target->physics.cell);
}

const ConditionType CONDITION_SEES = {{"Sees", {MAY_HAVE("steps", PARAM_FORMULA, DEFAULT_RANGE)}}, sees};

static bool in_line(const Query *query, const Argument *arguments) {
    const Entity *source = query->scope.source, *target = query->scope.target;
    if (!source || !target) return false;
    return (source->physics.cell.x == target->physics.cell.x || source->physics.cell.y == target->physics.cell.y) &&
           sees(query, arguments);
}

const ConditionType CONDITION_IN_LINE = {{"InLine", {MAY_HAVE("steps", PARAM_FORMULA, DEFAULT_RANGE)}}, in_line};

static bool reaches(const Query *query, const Argument *arguments) {
    const Scope *scope = &query->scope;
    const AbilityDef *ability = defs_ability(scope->world->defs, arguments[0].ref);
    Aim aim;
    if (gap(scope) == FLOW_FAR || !ai_aim_at(scope, ability, scope->target->physics.cell, &aim)) return false;
    int32_t count;
    const Cell *cells = shape_peek(scope, ability, scope->source->physics.cell, aim, &count);
    query_spend(query, count + shape_search_work(scope, ability, count));
    for (int32_t i = 0; i < count; i++)
        if (cell_equal(cells[i], scope->target->physics.cell)) return true;
    return false;
}

const ConditionType CONDITION_REACHES = {{"Reaches", {NEEDS_REF("ability", TABLE_ABILITY)}}, reaches};

typedef struct Census {
    const Query *query;
    bool hurt_only;
    int32_t *missing;
} Census;

/* Accepts a cell once enough have been counted, which ends the search for more. */
static bool count_enemies(const void *context, Cell cell) {
    const Census *census = context;
    const World *world = census->query->scope.world;
    EACH_ENEMY_AT (enemy, world, cell)
        if (enemy != census->query->subject &&
            (!census->hurt_only || enemy->status.hp < creature_stat(world, enemy, STAT_MAX_HP)))
            --*census->missing;
    return *census->missing <= 0;
}

static bool enemies_near(const Query *query, const Argument *arguments) {
    int32_t missing = arguments[1].number;
    query_spend(query, arguments[0].number * arguments[0].number);
    Census census = {query, arguments[2].number, &missing};
    Cell cell;
    return query->subject && quadtree_nearest(&query->scope.world->grid.enemies, query->subject->physics.cell,
                                              arguments[0].number, count_enemies, &census, &cell);
}

const ConditionType CONDITION_ENEMIES_NEAR = {
    {"EnemiesNear",
     {MAY_HAVE_NUMBER("radius", 2, 0, RANGE_LIMIT), MAY_HAVE_NUMBER("count", 1, 1, PILE_LIMIT),
      MAY_HAVE("hurt", PARAM_BOOL, false)}},
    enemies_near,
};
