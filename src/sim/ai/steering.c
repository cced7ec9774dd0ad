/* Nodes that move an enemy towards its quarry or away from it, by the flow field. */
#include "sim/ai/node.h"

/* Within this many steps, an enemy that is stuck in a queue tries now and then to get round it. */
enum { FLANKING_RANGE = 6, FLANKING_PERIOD = 3 };

NodeResult mind_step(Mind *mind, Direction direction) {
    Move move = move_step(mind->world, mind->self, direction);
    rulebook_execute(mind->world, &move);
    return NODE_ACTED;
}

NodeResult mind_try_step(Mind *mind, Direction direction) {
    Move move = move_step(mind->world, mind->self, direction);
    return rulebook_try(mind->world, &move) ? NODE_ACTED : NODE_FAILED;
}

NodeResult mind_try_safe_step(Mind *mind, Direction direction) {
    if (detour_is_feared(mind->world, mind->self, cell_step(mind->self->physics.cell, direction))) return NODE_FAILED;
    return mind_try_step(mind, direction);
}

static int32_t steps_to_goal(const Mind *mind, Direction direction) {
    return flow_distance(mind->flow, &mind->world->grid, cell_step(mind->self->physics.cell, direction));
}

static int32_t gap_to_quarry(const Mind *mind) {
    return cell_distance(mind->self->physics.cell, mind->quarry->physics.cell);
}

/* A choice that differs from enemy to enemy and from turn to turn, with no draw on a random stream. */
static int32_t vary(const Mind *mind, int32_t choices) {
    return (int32_t)(((uint32_t)mind->self->handle.generation + (uint32_t)mind->world->turn) % (uint32_t)choices);
}

static const DirectionSet ALL_WAYS = 0xf;

/* The directions in which a step leads one nearer to the flow's goal, or one farther. It compares all four without
 * branching, because across a horde the processor cannot predict which will match. */
static DirectionSet ways_along_flow(const Mind *mind, bool towards) {
    const Grid *grid = &mind->world->grid;
    const int32_t *here = &mind->flow->distance[grid_index(grid, mind->self->physics.cell)];
    if (*here < 0 || *here == FLOW_FAR) return 0;
    int32_t wanted = *here + (towards ? -1 : 1);
    uint32_t north = here[-grid->stride] == wanted, east = here[1] == wanted;
    uint32_t south = here[grid->stride] == wanted, west = here[-1] == wanted;
    return north | east << 1 | south << 2 | west << 3;
}

/* The same set, renumbered so that its lowest bit stands for `first`. */
static DirectionSet ways_counted_from(DirectionSet ways, Direction first) {
    uint32_t quarters = first - DIRECTION_NORTH;
    return (ways >> quarters | ways << (4 - quarters)) & ALL_WAYS;
}

/* Tries each of the ways, clockwise from `first`. */
static NodeResult step_along(Mind *mind, DirectionSet ways, Direction first) {
    DirectionSet untried = ways_counted_from(ways, first);
    while (untried) {
        int32_t quarters = __builtin_ctz(untried); /* the lowest bit that is set */
        if (mind_try_step(mind, direction_turn(first, quarters))) return NODE_ACTED;
        untried &= ~(1u << quarters);
    }
    return NODE_FAILED;
}

static NodeResult strike(Mind *mind, const void *arguments) {
    (void)arguments;
    if (gap_to_quarry(mind) != 1) return NODE_FAILED;
    return mind_step(mind, cell_direction(mind->self->physics.cell, mind->quarry->physics.cell));
}

const NodeType NODE_STRIKE = {{.name = "Strike"}, .run = strike};

/* Most of a horde does only this, so all that it calls is inlined. */
__attribute__((flatten)) NodeResult mind_approach(Mind *mind) {
    Direction ahead = cell_direction(mind->self->physics.cell, mind->flow->goal);
    if (!ahead) return NODE_FAILED;
    bool minds_the_ground = mind->flow == &mind->world->flow && detour_is_wanted(mind->world, mind->self);
    DirectionSet ways = minds_the_ground ? detour_ways(mind->world, mind->self) : 0;
    if (!ways) ways = ways_along_flow(mind, true);
    /* A flyer far out over a chasm is on neither field. */
    if (!ways && grid_is(&mind->world->grid, mind->self->physics.cell, TILE_CHASM)) ways = ALL_WAYS;
    return step_along(mind, ways, ahead);
}

static NodeResult approach_only(Mind *mind, const void *arguments) {
    (void)arguments;
    return mind_approach(mind);
}

/* Chase without the blow, for kinds whose every attack is wound up. */
const NodeType NODE_APPROACH = {{.name = "Approach"}, .run = approach_only};

static NodeResult chase(Mind *mind, const void *arguments) {
    bool goal_is_quarry = cell_equal(mind->flow->goal, mind->quarry->physics.cell);
    if ((goal_is_quarry || mind->quarry->role == ROLE_ENEMY) && strike(mind, arguments)) return NODE_ACTED;
    if (mind_approach(mind)) return NODE_ACTED;
    /* On the way to a lure or the hive, the knight is struck when he is in the way. */
    Direction to_quarry = cell_direction(mind->self->physics.cell, mind->quarry->physics.cell);
    if (!goal_is_quarry && steps_to_goal(mind, to_quarry) < steps_to_goal(mind, DIRECTION_NONE) &&
        strike(mind, arguments))
        return NODE_ACTED;
    if (!goal_is_quarry || steps_to_goal(mind, DIRECTION_NONE) > FLANKING_RANGE || vary(mind, FLANKING_PERIOD))
        return NODE_FAILED;
    return mind_try_safe_step(mind, direction_turn(to_quarry, vary(mind, 2) ? 1 : 3));
}

const NodeType NODE_CHASE = {{.name = "Chase"}, .run = chase};

NodeResult mind_flee(Mind *mind) {
    Direction away = cell_direction(mind->quarry->physics.cell, mind->self->physics.cell);
    return away ? step_along(mind, ways_along_flow(mind, false), away) : NODE_FAILED;
}

static NodeResult flee(Mind *mind, const void *arguments) {
    (void)arguments;
    return mind_flee(mind);
}

const NodeType NODE_FLEE = {{.name = "Flee"}, .run = flee};

/* Fails where it is content, so that the nodes after it get their turn. */
typedef struct KeepDistanceArguments {
    int32_t near;
    int32_t far;
} KeepDistanceArguments;

static NodeResult keep_distance(Mind *mind, const void *arguments) {
    const KeepDistanceArguments *given = arguments;
    int32_t near = given->near, far = int_max(near, given->far);
    if (gap_to_quarry(mind) < near) return mind_flee(mind);
    bool in_sight = gap_to_quarry(mind) <= far &&
                    grid_line_is_visible(&mind->world->grid, mind->self->physics.cell, mind->quarry->physics.cell);
    return in_sight ? NODE_FAILED : mind_approach(mind);
}

const NodeType NODE_KEEP_DISTANCE = {
    {"KeepDistance",
     {PARAM(NUMBER, "near", KeepDistanceArguments, near, .fallback = 3, .least = 1, .most = RANGE_LIMIT),
      PARAM(NUMBER, "far", KeepDistanceArguments, far, .fallback = 6, .least = 1, .most = RANGE_LIMIT)}},
    .run = keep_distance,
};

/* Closes the shorter of the two gaps, to get into the quarry's row or column. */
typedef struct LineUpArguments {
    int32_t steps;
} LineUpArguments;

static NodeResult line_up(Mind *mind, const void *arguments) {
    const LineUpArguments *given = arguments;
    Cell here = mind->self->physics.cell, there = mind->quarry->physics.cell;
    if (here.x == there.x || here.y == there.y || gap_to_quarry(mind) > given->steps) return NODE_FAILED;
    Cell corner =
        int_abs(there.x - here.x) < int_abs(there.y - here.y) ? (Cell){there.x, here.y} : (Cell){here.x, there.y};
    const Grid *grid = &mind->world->grid;
    if (grid_is(grid, corner, TILE_WALL) || !grid_line_is_clear(grid, corner, there)) return NODE_FAILED;
    return mind_try_safe_step(mind, cell_direction(here, corner));
}

const NodeType NODE_LINE_UP = {
    {"LineUp",
     {PARAM(NUMBER, "steps", LineUpArguments, steps, .fallback = DEFAULT_RANGE, .least = 1, .most = RANGE_LIMIT)}},
    .run = line_up,
};
