#include "sim/world/sight.h"

typedef struct Slope {
    int32_t rise, run;
} Slope;

/* Shadowcasting: rows at growing depth, each between two slopes that narrow as walls and other opaque cells
 * are met. */
typedef struct Sweep {
    World *world;
    Cell centre;
    Direction direction;
    int32_t radius;
    bool lights; /* it lights what it reaches, where otherwise the knight sees it */
} Sweep;

static int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* A wall shows by the light on the ground before it, so a lit room gives nothing away to a dark one next door. */
static bool is_wall_lit(const Grid *grid, Cell eye, Cell cell) {
    Cell nearer = {cell.x + sign(eye.x - cell.x), cell.y + sign(eye.y - cell.y)};
    const Cell before[] = {nearer, {nearer.x, cell.y}, {cell.x, nearer.y}};
    for (int32_t i = 0; i < COUNT_OF(before); i++)
        if (!grid_is(grid, before[i], TILE_WALL) && grid_is(grid, before[i], TILE_LIT)) return true;
    return false;
}

static inline void visit(const Sweep *sweep, Cell cell, Tile *tile) {
    World *world = sweep->world;
    if (sweep->lights) {
        grid_mark(&world->grid, cell, TILE_LIT);
        return;
    }
    if (tile->flags & TILE_VISIBLE) return;
    bool is_lit_ground = (tile->flags & (TILE_LIT | TILE_WALL)) == TILE_LIT;
    bool shows = is_lit_ground ||
                 cell_within(sweep->centre, cell, int_clamp(world->knight.stats.of[STAT_GLOW], 1, RANGE_LIMIT)) ||
                 ((tile->flags & TILE_WALL) && is_wall_lit(&world->grid, sweep->centre, cell));
    if (!shows) return;
    tile->flags |= TILE_VISIBLE;
    if (!(tile->flags & TILE_SEEN)) grid_mark(&world->grid, cell, TILE_SEEN);
    arrput(world->in_view, cell);
}

static int32_t divide_down(int32_t dividend, int32_t divisor) {
    return (dividend - (dividend < 0 ? divisor - 1 : 0)) / divisor;
}

static void sweep_row(const Sweep *sweep, int32_t depth, Slope left, Slope right) {
    if (depth > sweep->radius) return;
    const Grid *grid = &sweep->world->grid;
    Cell middle = cell_ahead(sweep->centre, sweep->direction, depth);
    Cell sideways = cell_step((Cell){0, 0}, direction_turn(sweep->direction, 1));
    int32_t reach = radius_squared(sweep->radius) - depth * depth;
    int32_t first = divide_down(2 * depth * left.rise + left.run, 2 * left.run);
    int32_t last = -divide_down(right.run - 2 * depth * right.rise, 2 * right.run);
    bool open_run = false;
    for (int32_t column = first; column <= last; column++) {
        Cell cell = {middle.x + column * sideways.x, middle.y + column * sideways.y};
        int32_t index = grid_index(grid, cell);
        bool wall = grid->tiles[index].flags & TILE_OPAQUE;
        bool centred = column * left.run >= depth * left.rise && column * right.run <= depth * right.rise;
        if (index && (wall || centred) && column * column <= reach) visit(sweep, cell, &grid->tiles[index]);
        Slope edge = {2 * column - 1, 2 * depth};
        if (wall && open_run) sweep_row(sweep, depth + 1, left, edge);
        if (!wall && !open_run && column > first) left = edge;
        open_run = !wall;
    }
    if (open_run) sweep_row(sweep, depth + 1, left, right);
}

static void sweep_round(Sweep sweep) {
    sweep.radius = int_clamp(sweep.radius, 1, RANGE_LIMIT);
    visit(&sweep, sweep.centre, &sweep.world->grid.tiles[grid_index(&sweep.world->grid, sweep.centre)]);
    EACH_DIRECTION (direction) {
        sweep.direction = direction;
        sweep_row(&sweep, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}

void sight_update(World *world) {
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        world->grid.tiles[grid_index(&world->grid, world->in_view[i])].flags &= (uint8_t)~TILE_VISIBLE;
    arrclear(world->in_view);
    sweep_round((Sweep){
        .world = world, .centre = world_knight(world)->physics.cell, .radius = world->knight.stats.of[STAT_SIGHT]});
}

void sight_light(World *world, Cell centre, int32_t radius) {
    sweep_round((Sweep){.world = world, .centre = centre, .radius = radius, .lights = true});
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
