/* Nodes for the knight's friends, whose quarry is the one that they keep company with. */
#include "sim/ai/node.h"
#include "sim/aim/targeting.h"

/* Fails when it is near enough. */
typedef struct FollowArguments {
    int32_t steps;
} FollowArguments;

static NodeResult follow(Mind *mind, const void *arguments) {
    const FollowArguments *given = arguments;
    Cell here = mind->self->physics.cell, knight = world_knight(mind->world)->physics.cell;
    if (cell_equal(mind->flow->goal, knight))
        return flow_distance(mind->flow, &mind->world->grid, here) > given->steps ? mind_approach(mind) : NODE_FAILED;
    return cell_distance(here, knight) > given->steps ? mind_head_for(mind, knight) : NODE_FAILED;
}

const NodeType NODE_FOLLOW = {
    {"Follow", {PARAM(NUMBER, "steps", FollowArguments, steps, .fallback = 1, .least = 1, .most = RANGE_LIMIT)}},
    .run = follow,
};

typedef struct HuntArguments {
    int32_t radius;
} HuntArguments;

static NodeResult hunt(Mind *mind, const void *arguments) {
    const HuntArguments *given = arguments;
    Cell here = mind->self->physics.cell, foe;
    Sought sought = {.world = mind->world, .seeker = mind->self, .from = here, .fuel = mind_search_fuel(mind)};
    if (!targeting_nearest(&sought, given->radius, &foe)) return NODE_FAILED;
    return cell_distance(here, foe) == 1 ? mind_step(mind, cell_direction(here, foe)) : mind_head_for(mind, foe);
}

const NodeType NODE_HUNT = {
    {"Hunt", {PARAM(NUMBER, "radius", HuntArguments, radius, .fallback = 5, .least = 1, .most = RANGE_LIMIT)}},
    .run = hunt,
};
