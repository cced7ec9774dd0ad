#include "sim/sight.h"

typedef struct Slope {
    int32_t rise, run;
} Slope;

/* Shadowcasting: rows at growing depth, each between two slopes that narrow as walls are met. */
typedef struct Sweep {
    World *world;
    Cell centre;
    Direction direction;
    int32_t radius;
    void (*visit)(World *world, Cell centre, Cell cell);
} Sweep;

static int32_t divide_down(int32_t dividend, int32_t divisor) {
    return (dividend - (dividend < 0 ? divisor - 1 : 0)) / divisor;
}

static void sweep_row(const Sweep *sweep, int32_t depth, Slope left, Slope right) {
    if (depth > sweep->radius) return;
    const Grid *grid = &sweep->world->grid;
    Cell middle = cell_ahead(sweep->centre, sweep->direction, depth);
    Direction sideways = direction_turn(sweep->direction, 1);
    int32_t first = divide_down(2 * depth * left.rise + left.run, 2 * left.run);
    int32_t last = -divide_down(right.run - 2 * depth * right.rise, 2 * right.run);
    bool open_run = false;
    for (int32_t column = first; column <= last; column++) {
        Cell cell = cell_ahead(middle, sideways, column);
        bool wall = grid_is(grid, cell, TILE_WALL);
        bool centred = column * left.run >= depth * left.rise && column * right.run <= depth * right.rise;
        if ((wall || centred) && grid_contains(grid, cell) && cell_within(sweep->centre, cell, sweep->radius))
            sweep->visit(sweep->world, sweep->centre, cell);
        Slope edge = {2 * column - 1, 2 * depth};
        if (wall && open_run) sweep_row(sweep, depth + 1, left, edge);
        if (!wall && !open_run && column > first) left = edge;
        open_run = !wall;
    }
    if (open_run) sweep_row(sweep, depth + 1, left, right);
}

static void sweep_round(Sweep sweep) {
    sweep.radius = int_clamp(sweep.radius, 1, RANGE_LIMIT);
    sweep.visit(sweep.world, sweep.centre, sweep.centre);
    EACH_DIRECTION (direction) {
        sweep.direction = direction;
        sweep_row(&sweep, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}

static int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* A wall shows by the light on the ground before it, so a lit room gives nothing away to a dark one next door. */
static bool is_lit(const Grid *grid, Cell eye, Cell cell) {
    if (!grid_is(grid, cell, TILE_WALL)) return grid_is(grid, cell, TILE_LIT);
    Cell nearer = {cell.x + sign(eye.x - cell.x), cell.y + sign(eye.y - cell.y)};
    const Cell before[] = {nearer, {nearer.x, cell.y}, {cell.x, nearer.y}};
    for (int32_t i = 0; i < COUNT_OF(before); i++)
        if (!grid_is(grid, before[i], TILE_WALL) && grid_is(grid, before[i], TILE_LIT)) return true;
    return false;
}

static void see(World *world, Cell eye, Cell cell) {
    Grid *grid = &world->grid;
    Tile *tile = &grid->tiles[grid_index(grid, cell)];
    if (tile->flags & TILE_VISIBLE) return;
    if (!is_lit(grid, eye, cell) &&
        !cell_within(eye, cell, int_clamp(world->knight.stats.of[STAT_GLOW], 1, RANGE_LIMIT)))
        return;
    tile->flags |= TILE_VISIBLE;
    if (!(tile->flags & TILE_SEEN)) grid_mark(grid, cell, TILE_SEEN);
    arrput(world->in_view, cell);
}

void sight_update(World *world) {
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        world->grid.tiles[grid_index(&world->grid, world->in_view[i])].flags &= (uint8_t)~TILE_VISIBLE;
    arrclear(world->in_view);
    sweep_round((Sweep){.world = world,
                        .centre = world_knight(world)->physics.cell,
                        .radius = world->knight.stats.of[STAT_SIGHT],
                        .visit = see});
}

static void light(World *world, Cell centre, Cell cell) {
    (void)centre;
    grid_mark(&world->grid, cell, TILE_LIT);
}

void sight_light(World *world, Cell centre, int32_t radius) {
    sweep_round((Sweep){.world = world, .centre = centre, .radius = radius, .visit = light});
}

static void remember_with_neighbours(Grid *grid, Cell cell) {
    for (int32_t y = cell.y - 1; y <= cell.y + 1; y++)
        for (int32_t x = cell.x - 1; x <= cell.x + 1; x++)
            if (grid_contains(grid, (Cell){x, y})) grid_mark(grid, (Cell){x, y}, TILE_SEEN);
}

void sight_reveal(World *world, Cell centre, int32_t radius) {
    Grid *grid = &world->grid;
    radius = int_clamp(radius, 0, 2 * MAP_SIDE_LIMIT);
    for (int32_t y = int_max(0, centre.y - radius); y <= int_min(grid->height - 1, centre.y + radius); y++)
        for (int32_t x = int_max(0, centre.x - radius); x <= int_min(grid->width - 1, centre.x + radius); x++)
            if (!grid_is(grid, (Cell){x, y}, TILE_WALL) && cell_within(centre, (Cell){x, y}, radius))
                remember_with_neighbours(grid, (Cell){x, y});
}
