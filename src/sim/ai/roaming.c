/* Nodes for an enemy with something on its mind other than its quarry. */
#include "sim/ai/node.h"
#include "sim/aim/targeting.h"
#include "sim/effects/cast.h"
#include "sim/stats/creature.h"

NodeResult mind_head_for(Mind *mind, Cell goal) {
    Cell here = mind->self->physics.cell;
    Direction first = cell_direction(here, goal);
    bool across = first == DIRECTION_EAST || first == DIRECTION_WEST;
    Direction second = cell_direction(here, across ? (Cell){here.x, goal.y} : (Cell){goal.x, here.y});
    if (first && mind_try_safe_step(mind, first)) return NODE_ACTED;
    return second ? mind_try_safe_step(mind, second) : NODE_FAILED;
}

NodeResult mind_wander(Mind *mind) {
    mind_try_step(mind, (Direction)rng_between(&mind->world->combat_rng, DIRECTION_NORTH, DIRECTION_WEST));
    return NODE_ACTED;
}

static NodeResult wander(Mind *mind, const void *arguments) {
    (void)arguments;
    return mind_wander(mind);
}

const NodeType NODE_WANDER = {{.name = "Wander"}, .run = wander};

/* Fails while the quarry is near its post, so that the nodes after it deal with him. */
typedef struct GuardArguments {
    int32_t radius;
} GuardArguments;

static NodeResult guard(Mind *mind, const void *arguments) {
    const GuardArguments *given = arguments;
    Cell home = mind->self->behaviour.home;
    if (cell_within(home, mind->quarry->physics.cell, given->radius)) return NODE_FAILED;
    mind_head_for(mind, home);
    return NODE_ACTED;
}

const NodeType NODE_GUARD = {
    {"Guard", {PARAM(NUMBER, "radius", GuardArguments, radius, .fallback = 4, .least = 1, .most = RANGE_LIMIT)}},
    .run = guard,
};

typedef struct EscortArguments {
    int32_t radius;
    bool hurt;
} EscortArguments;

static NodeResult escort(Mind *mind, const void *arguments) {
    const EscortArguments *given = arguments;
    Sought sought = {.world = mind->world,
                     .seeker = mind->self,
                     .allies = true,
                     .hurt = given->hurt,
                     .from = mind->self->physics.cell,
                     .fuel = mind_search_fuel(mind)};
    Cell ally;
    if (!targeting_nearest(&sought, given->radius, &ally) || cell_distance(sought.from, ally) <= 1) return NODE_FAILED;
    return mind_head_for(mind, ally);
}

const NodeType NODE_ESCORT = {
    {"Escort",
     {PARAM(NUMBER, "radius", EscortArguments, radius, .fallback = 6, .least = 1, .most = RANGE_LIMIT),
      PARAM(BOOL, "hurt", EscortArguments, hurt, .fallback = false)}},
    .run = escort,
};

static bool nearest_crystal(const Mind *mind, int32_t radius, Cell *found) {
    const World *world = mind->world;
    Cell centre = mind->self->physics.cell;
    *found = centre;
    if (grid_holds(&world->grid, centre, ROLE_CRYSTAL)) return true;
    for (int32_t distance = 1; distance <= radius && world->role_counts[ROLE_CRYSTAL] && mind_spend(mind, distance);
         distance++) {
        for (int32_t i = 0; i < 4 * distance; i++) {
            *found = cell_on_diamond(centre, distance, i);
            if (grid_holds(&world->grid, *found, ROLE_CRYSTAL) && grid_line_is_clear(&world->grid, centre, *found))
                return true;
        }
    }
    return false;
}

typedef struct EatCrystalsArguments {
    int32_t radius;
    OpList then;
} EatCrystalsArguments;

/* What it eats, it drops again when it dies. */
static NodeResult eat_crystals(Mind *mind, const void *arguments) {
    const EatCrystalsArguments *given = arguments;
    World *world = mind->world;
    Cell cell;
    if (!nearest_crystal(mind, given->radius, &cell)) return NODE_FAILED;
    if (!cell_equal(cell, mind->self->physics.cell)) return mind_head_for(mind, cell);
    Cast cast = cast_from(world, mind->self);
    for (Entity *crystal; (crystal = world_first_at(world, cell, ROLE_CRYSTAL));) {
        cast.amount = int_add(cast.amount, crystal->crystal.xp);
        event_emit(world, EVENT_VANISHED, crystal)->by = cast.by;
        entity_retire(world, crystal);
    }
    mind->self->status.xp = int_add(mind->self->status.xp, cast.amount);
    cast_apply_to(cast, given->then, mind->self);
    return NODE_ACTED;
}

const NodeType NODE_EAT_CRYSTALS = {
    {"EatCrystals",
     {PARAM(NUMBER, "radius", EatCrystalsArguments, radius, .fallback = 6, .least = 1, .most = 16),
      PARAM(ACTIONS, "then", EatCrystalsArguments, then, .required = false)}},
    .run = eat_crystals,
};

static NodeResult stand_still(Mind *mind, const void *arguments) {
    (void)arguments;
    Move move = move_step(mind->world, mind->self, DIRECTION_NONE);
    move.type = COMMAND_WAIT;
    rulebook_execute(mind->world, &move);
    return NODE_ACTED;
}

const NodeType NODE_WAIT = {{.name = "Wait"}, .run = stand_still};

static NodeResult fall_asleep(Mind *mind, const void *arguments) {
    (void)arguments;
    creature_set_awake(mind->world, mind->self, false);
    return NODE_ACTED;
}

const NodeType NODE_SLEEP = {{.name = "Sleep"}, .run = fall_asleep};

/* Fails if nobody near is asleep. */
typedef struct WakeNodeArguments {
    int32_t radius;
} WakeNodeArguments;

static NodeResult wake_others(Mind *mind, const void *arguments) {
    const WakeNodeArguments *given = arguments;
    World *world = mind->world;
    NodeResult result = NODE_FAILED;
    if (!mind_spend(mind, 1)) return NODE_FAILED;
    arrclear(world->scratch.found);
    quadtree_within(&world->grid.enemies, mind->self->physics.cell, given->radius, &world->scratch.found);
    for (int32_t i = 0; i < arrcount(world->scratch.found); i++) {
        mind_spend(mind, search_cost(&world->grid, world->scratch.found[i]));
        EACH_ENEMY_AT (enemy, world, world->scratch.found[i]) {
            if (!entity_has(enemy, ENTITY_AWAKE)) result = NODE_ACTED;
            creature_set_awake(world, enemy, true);
        }
    }
    return result;
}

const NodeType NODE_WAKE = {
    {"Wake",
     {PARAM(NUMBER, "radius", WakeNodeArguments, radius, .fallback = DEFAULT_RANGE, .least = 0, .most = RANGE_LIMIT)}},
    .run = wake_others,
};
