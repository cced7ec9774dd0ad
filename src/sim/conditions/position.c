/* Conditions on where the source stands, from its target and among the horde. */
#include "sim/aim/shape.h"
#include "sim/aim/targeting.h"
#include "sim/conditions/condition.h"
#include "sim/stats/creature.h"

/* In steps; FLOW_FAR if either is missing. */
static int32_t gap(const Scope *scope) {
    return scope->source && scope->target ? cell_distance(scope->source->physics.cell, scope->target->physics.cell)
                                          : FLOW_FAR;
}

static bool is_within(const Query *query, const Formula *steps) {
    return gap(&query->scope) <= int_min(query_roll(query, steps), FLOW_FAR - 1);
}

static bool is_in_sight(const Query *query, const Formula *steps) {
    const Scope *scope = &query->scope;
    return is_within(query, steps) &&
           grid_line_is_visible(&scope->world->grid, scope->source->physics.cell, scope->target->physics.cell);
}

typedef struct WithinArguments {
    Formula steps;
} WithinArguments;

static bool within(const Query *query, const void *arguments) {
    const WithinArguments *given = arguments;
    return is_within(query, &given->steps);
}

const ConditionType CONDITION_WITHIN = {
    {"Within", {PARAM(FORMULA, "steps", WithinArguments, steps, .required = true)}},
    within,
};

typedef struct SeesArguments {
    Formula steps;
} SeesArguments;

static bool sees(const Query *query, const void *arguments) {
    const SeesArguments *given = arguments;
    return is_in_sight(query, &given->steps);
}

const ConditionType CONDITION_SEES = {
    {"Sees", {PARAM(FORMULA, "steps", SeesArguments, steps, .fallback = DEFAULT_RANGE)}},
    sees,
};

typedef struct InLineArguments {
    Formula steps;
} InLineArguments;

static bool in_line(const Query *query, const void *arguments) {
    const InLineArguments *given = arguments;
    const Entity *source = query->scope.source, *target = query->scope.target;
    if (!source || !target) return false;
    return (source->physics.cell.x == target->physics.cell.x || source->physics.cell.y == target->physics.cell.y) &&
           is_in_sight(query, &given->steps);
}

const ConditionType CONDITION_IN_LINE = {
    {"InLine", {PARAM(FORMULA, "steps", InLineArguments, steps, .fallback = DEFAULT_RANGE)}},
    in_line,
};

static bool behind(const Query *query, const void *arguments) {
    const WithinArguments *given = arguments;
    if (!is_within(query, &given->steps)) return false;
    const Physics *source = &query->scope.source->physics;
    return cell_is_behind(query->scope.target->physics.cell, source->cell, source->facing);
}

const ConditionType CONDITION_BEHIND = {
    {"Behind", {PARAM(FORMULA, "steps", WithinArguments, steps, .required = true)}},
    behind,
};

typedef struct ReachesArguments {
    Ref ability;
} ReachesArguments;

static bool reaches(const Query *query, const void *arguments) {
    const ReachesArguments *given = arguments;
    const Scope *scope = &query->scope;
    const AbilityDef *ability = defs_ability(scope->world->defs, given->ability);
    Aim aim;
    if (gap(scope) == FLOW_FAR || !shape_aim_at(scope, ability, scope->target->physics.cell, &aim)) return false;
    Cell origin = scope->source->physics.cell, wanted = scope->target->physics.cell;
    if (query->search_fuel)
        return search_spend(query->search_fuel, shape_covers_work(scope, ability)) &&
               shape_covers(scope, ability, origin, aim, wanted);
    ShapeTest test = shape_test(scope, ability, origin, aim, wanted);
    query_spend(query, test.cell_count + shape_search_work(scope, ability, test.cell_count));
    return test.covers;
}

const ConditionType CONDITION_REACHES = {
    {"Reaches", {PARAM(REF, "ability", ReachesArguments, ability, .table = TABLE_ABILITY, .required = true)}},
    reaches,
};

typedef struct Census {
    const Query *query;
    bool hurt_only;
    int32_t *missing;
} Census;

/* Accepts a cell once enough have been counted, which ends the search for more. */
static bool count_enemies(const void *context, Cell cell) {
    const Census *census = context;
    const World *world = census->query->scope.world;
    search_spend(census->query->search_fuel, search_cost(&world->grid, cell));
    EACH_ENEMY_AT (enemy, world, cell)
        if (enemy != census->query->subject &&
            (!census->hurt_only || enemy->status.hp < creature_stat(world, enemy, STAT_MAX_HP)))
            --*census->missing;
    return *census->missing <= 0;
}

typedef struct EnemiesNearArguments {
    int32_t radius;
    int32_t count;
    bool hurt;
} EnemiesNearArguments;

static bool enemies_near(const Query *query, const void *arguments) {
    const EnemiesNearArguments *given = arguments;
    int32_t missing = given->count;
    query_spend(query, given->radius * given->radius);
    Census census = {query, given->hurt, &missing};
    Cell cell;
    return query->subject && search_spend(query->search_fuel, 1) &&
           quadtree_nearest(&query->scope.world->grid.enemies, query->subject->physics.cell, given->radius,
                            count_enemies, &census, &cell);
}

const ConditionType CONDITION_ENEMIES_NEAR = {
    {"EnemiesNear",
     {PARAM(NUMBER, "radius", EnemiesNearArguments, radius, .fallback = 2, .least = 0, .most = RANGE_LIMIT),
      PARAM(NUMBER, "count", EnemiesNearArguments, count, .fallback = 1, .least = 1, .most = PILE_LIMIT),
      PARAM(BOOL, "hurt", EnemiesNearArguments, hurt, .fallback = false)}},
    enemies_near,
};
