/* Conditions on the ground under a creature, or near it. */
#include "sim/conditions/condition.h"

enum { RADIUS_LIMIT = 8 };

typedef struct OnGroundArguments {
    Ref terrain;
    Ref reacts_to;
    int32_t radius;
    bool liquid;
} OnGroundArguments;

static bool matches(const World *world, const OnGroundArguments *given, Cell cell) {
    return grid_contains(&world->grid, cell) &&
           (!given->terrain || ground_terrain(world, cell)->head.ref == given->terrain) &&
           (!given->liquid || ground_terrain(world, cell)->liquid) &&
           (!given->reacts_to || ground_reaction(world, cell, given->reacts_to));
}

static bool on_ground(const Query *query, const void *arguments) {
    const OnGroundArguments *given = arguments;
    int32_t radius = given->radius, side = 2 * radius + 1;
    if (!query->subject || !search_spend(query->search_fuel, side * side - 1)) return false;
    query_spend(query, side * side);
    Cell centre = query->subject->physics.cell;
    for (int32_t at = 0; at < side * side; at++) {
        Cell cell = {centre.x - radius + at % side, centre.y - radius + at / side};
        if (cell_within(centre, cell, radius) && matches(query->scope.world, given, cell)) return true;
    }
    return false;
}

const ConditionType CONDITION_ON_GROUND = {
    {"OnGround",
     {PARAM(REF, "terrain", OnGroundArguments, terrain, .table = TABLE_TERRAIN),
      PARAM(REF, "reacts-to", OnGroundArguments, reacts_to, .table = TABLE_ELEMENT),
      PARAM(NUMBER, "radius", OnGroundArguments, radius, .least = 0, .most = RADIUS_LIMIT),
      PARAM(BOOL, "liquid", OnGroundArguments, liquid, .fallback = false)}},
    on_ground,
};

static bool in_obstacle(const Query *query, const void *arguments) {
    (void)arguments;
    return query->subject && grid_holds(&query->scope.world->grid, query->subject->physics.cell, ROLE_OBSTACLE);
}

const ConditionType CONDITION_IN_OBSTACLE = {{.name = "InObstacle"}, in_obstacle};
