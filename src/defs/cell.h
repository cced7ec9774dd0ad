/* Places and directions on the grid. Cells count from the top left, so north is y - 1. */
#pragma once

#include "base/core.h"

typedef struct Cell {
    int32_t x, y;
} Cell;

/* Clockwise. In files: n, e, s, w. */
typedef enum Direction { DIRECTION_NONE, DIRECTION_NORTH, DIRECTION_EAST, DIRECTION_SOUTH, DIRECTION_WEST } Direction;

#define EACH_DIRECTION(direction)                                                                                      \
    for (Direction direction = DIRECTION_NORTH; (direction) <= DIRECTION_WEST; (direction)++)

/* The longest side of a map. */
enum { MAP_SIDE_LIMIT = 1024 };

static inline bool cell_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline Cell cell_ahead(Cell cell, Direction direction, int32_t steps) {
    static const Cell OFFSETS[] = {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return (Cell){cell.x + OFFSETS[direction].x * steps, cell.y + OFFSETS[direction].y * steps};
}

static inline Cell cell_step(Cell cell, Direction direction) {
    return cell_ahead(cell, direction, 1);
}

/* In four-way steps, ignoring walls. */
static inline int32_t cell_distance(Cell a, Cell b) {
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

static inline int32_t cell_distance_squared(Cell a, Cell b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The squared reach of a round area: half a cell more than its radius, so that radius 1 takes in the diagonals. */
static inline int32_t radius_squared(int32_t radius) {
    return radius * radius + radius;
}

static inline bool cell_within(Cell a, Cell b, int32_t radius) {
    return cell_distance_squared(a, b) <= radius_squared(radius);
}

/* Along the longer axis, and east or west on a tie; none if the cells are the same. */
static inline Direction cell_direction(Cell from, Cell to) {
    int32_t across = to.x - from.x, down = to.y - from.y;
    /* By table, since for a scattered horde each of these is a coin toss to the branch predictor. */
    static const Direction WAYS[2][3] = {{DIRECTION_WEST, DIRECTION_NONE, DIRECTION_EAST},
                                         {DIRECTION_NORTH, DIRECTION_NONE, DIRECTION_SOUTH}};
    bool vertical = int_abs(down) > int_abs(across);
    int32_t along = vertical ? down : across;
    return WAYS[vertical][1 + (along > 0) - (along < 0)];
}

/* `quarters` is 1 for right, 2 for about and 3 for left. */
static inline Direction direction_turn(Direction direction, int32_t quarters) {
    return direction ? (Direction)(((uint32_t)direction - 1 + (uint32_t)quarters) % 4 + 1) : DIRECTION_NONE;
}

/* One of the 4 * `distance` cells that are exactly so many steps from `centre`. */
static inline Cell cell_on_diamond(Cell centre, int32_t distance, int32_t index) {
    Direction side = direction_turn(DIRECTION_NORTH, index % 4);
    return cell_ahead(cell_ahead(centre, side, distance - index / 4), direction_turn(side, 1), index / 4);
}

/* Whether the cell is anywhere to the rear of one who stands on `from` and faces that way. */
static inline bool cell_is_behind(Cell cell, Cell from, Direction facing) {
    return facing && cell_distance(cell, cell_ahead(from, facing, -1)) < cell_distance(cell, from);
}
