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

static int32_t steps_to_goal(const Mind *mind, Direction direction) {
    return flow_distance(&mind->world->flow, &mind->world->grid, cell_step(mind->self->physics.cell, direction));
}

static int32_t gap_to_quarry(const Mind *mind) {
    return cell_distance(mind->self->physics.cell, mind->quarry->physics.cell);
}

/* A different one for each enemy and turn, without a draw on any stream. */
static int32_t whim(const Mind *mind, int32_t choices) {
    return (int32_t)(((uint32_t)mind->self->handle.generation + (uint32_t)mind->world->turn) % (uint32_t)choices);
}

/* A bit for each way that leads up or down the field, north lowest. Free of branches, which a horde mispredicts. */
static uint32_t ways_along_flow(const Mind *mind, bool towards) {
    const Grid *grid = &mind->world->grid;
    const int32_t *distance = &mind->world->flow.distance[grid_index(grid, mind->self->physics.cell)];
    int32_t wanted = *distance < 0 || *distance == FLOW_FAR ? INT32_MIN : *distance + (towards ? -1 : 1);
    return (uint32_t)((distance[-grid->stride] == wanted) | (distance[1] == wanted) << 1 |
                      (distance[grid->stride] == wanted) << 2 | (distance[-1] == wanted) << 3);
}

/* Tries each of those ways, clockwise from `first`. */
static NodeResult step_along_flow(Mind *mind, Direction first, bool towards) {
    uint32_t ways = ways_along_flow(mind, towards);
    for (ways = (ways | ways << 4) >> (first - DIRECTION_NORTH) & 0xf; ways; ways &= ways - 1)
        if (mind_try_step(mind, direction_turn(first, __builtin_ctz(ways)))) return NODE_ACTED;
    return NODE_FAILED;
}

static NodeResult strike(Mind *mind, const Argument *arguments) {
    (void)arguments;
    if (gap_to_quarry(mind) != 1) return NODE_FAILED;
    return mind_step(mind, cell_direction(mind->self->physics.cell, mind->quarry->physics.cell));
}

const NodeType NODE_STRIKE = {{.name = "Strike"}, .run = strike, .strikes = true};

static NodeResult approach(Mind *mind) {
    Direction ahead = cell_direction(mind->self->physics.cell, mind->world->flow.goal);
    return ahead ? step_along_flow(mind, ahead, true) : NODE_FAILED;
}

static NodeResult approach_only(Mind *mind, const Argument *arguments) {
    (void)arguments;
    return approach(mind);
}

/* Chase without the blow, for kinds whose every attack is wound up. */
const NodeType NODE_APPROACH = {{.name = "Approach"}, .run = approach_only};

static NodeResult chase(Mind *mind, const Argument *arguments) {
    bool goal_is_quarry = cell_equal(mind->world->flow.goal, mind->quarry->physics.cell);
    if (goal_is_quarry && strike(mind, arguments)) return NODE_ACTED;
    if (approach(mind)) return NODE_ACTED;
    /* On the way to a lure or the hive, the knight is struck when he is in the way. */
    Direction to_quarry = cell_direction(mind->self->physics.cell, mind->quarry->physics.cell);
    if (!goal_is_quarry && steps_to_goal(mind, to_quarry) < steps_to_goal(mind, DIRECTION_NONE) &&
        strike(mind, arguments))
        return NODE_ACTED;
    if (!goal_is_quarry || steps_to_goal(mind, DIRECTION_NONE) > FLANKING_RANGE || whim(mind, FLANKING_PERIOD))
        return NODE_FAILED;
    return mind_try_step(mind, direction_turn(to_quarry, whim(mind, 2) ? 1 : 3));
}

const NodeType NODE_CHASE = {{.name = "Chase"}, .run = chase, .strikes = true};

NodeResult mind_flee(Mind *mind) {
    Direction away = cell_direction(mind->quarry->physics.cell, mind->self->physics.cell);
    return away ? step_along_flow(mind, away, false) : NODE_FAILED;
}

static NodeResult flee(Mind *mind, const Argument *arguments) {
    (void)arguments;
    return mind_flee(mind);
}

const NodeType NODE_FLEE = {{.name = "Flee"}, .run = flee};

/* Fails where it is content, so that the nodes after it get their turn. */
static NodeResult keep_distance(Mind *mind, const Argument *arguments) {
    int32_t near = arguments[0].number, far = int_max(near, arguments[1].number);
    if (gap_to_quarry(mind) < near) return mind_flee(mind);
    bool in_sight = gap_to_quarry(mind) <= far &&
                    grid_line_is_clear(&mind->world->grid, mind->self->physics.cell, mind->quarry->physics.cell);
    return in_sight ? NODE_FAILED : approach(mind);
}

const NodeType NODE_KEEP_DISTANCE = {
    {"KeepDistance", {MAY_HAVE_NUMBER("near", 3, 1, RANGE_LIMIT), MAY_HAVE_NUMBER("far", 6, 1, RANGE_LIMIT)}},
    .run = keep_distance};

/* Closes the shorter of the two gaps, to get into the quarry's row or column. */
static NodeResult line_up(Mind *mind, const Argument *arguments) {
    Cell here = mind->self->physics.cell, there = mind->quarry->physics.cell;
    if (here.x == there.x || here.y == there.y || gap_to_quarry(mind) > arguments[0].number) return NODE_FAILED;
    Cell corner =
        int_abs(there.x - here.x) < int_abs(there.y - here.y) ? (Cell){there.x, here.y} : (Cell){here.x, there.y};
    const Grid *grid = &mind->world->grid;
    if (grid_is(grid, corner, TILE_WALL) || !grid_line_is_clear(grid, corner, there)) return NODE_FAILED;
    return mind_try_step(mind, cell_direction(here, corner));
}

const NodeType NODE_LINE_UP = {{"LineUp", {MAY_HAVE_NUMBER("steps", DEFAULT_RANGE, 1, RANGE_LIMIT)}}, .run = line_up};
