/* The floor: its terrain, and what is on each cell, in constant time.
 *
 * Each tile heads two lists, one of enemies and one of everything else, both in order of arrival: the first enemy of a
 * pile is the one that a blade hits. A tile also sums up its lists (which roles are here, how many enemies, of what
 * kind), so that most rules can answer from the tile alone. The hash of the terrain is a sum over the cells, kept up as
 * they change, so that hashing a world never walks the map. */
#pragma once

#include "sim/world/entity.h"
#include "sim/world/quadtree.h"

typedef enum TileFlag {
    TILE_LIT = 1 << 0,
    TILE_SEEN = 1 << 1,
    TILE_WALL = 1 << 2,    /* derived from the terrain, like the last three */
    TILE_VISIBLE = 1 << 3, /* derived: the knight sees it now */
    TILE_OPAQUE = 1 << 4,
    TILE_CHASM = 1 << 5,
    TILE_ACTS = 1 << 6 /* see terrain_acts */
} TileFlag;

/* In order of arrival. */
typedef struct Occupants {
    Link first, last;
} Occupants;

/* An entity's neighbours among the occupants of its cell. They are kept apart from the entities, and small, because
 * a step changes those of up to three others, which in a large horde would each be a fetch from memory. */
typedef struct CellMates {
    Link previous, next;
} CellMates;

/* It sums up its pile, so that a rule can refuse a step without fetching anyone from it. */
typedef struct Tile {
    Occupants enemies;
    Occupants things; /* everything else, the knight too */
    uint16_t pile_size;
    uint16_t pile_kind; /* 0 if it may be mixed: see world_pile_kind */
    uint16_t roles;     /* a bit for each role that is here */
    uint8_t terrain;
    uint8_t flags;
} Tile;

/* A border of wall tiles lies round the map, so a cell's neighbours can be read without a bounds check. */
typedef struct Grid {
    int32_t width, height, stride;
    Tile *tiles;
    CellMates *mates; /* growable, by the entity's link; zeroed for one that is off the grid */
    Quadtree enemies;
    uint64_t terrain_hash;                   /* of terrain, light and memory; kept up as they change */
    uint32_t revision;                       /* rises whenever terrain or light changes, for caches */
    uint32_t wall_revision;                  /* the same for walls and chasms */
    uint32_t barrier_revision;               /* the same for all that grid_is_open looks at */
    int32_t acting_cells;                    /* how many have TILE_ACTS */
    uint64_t terrain_ids[TERRAIN_LIMIT + 1]; /* the hash of each terrain's id */
} Grid;

/* With the border. */
static inline int32_t grid_tile_count(const Grid *grid) {
    return grid->stride * (grid->height + 2);
}

static inline bool grid_contains(const Grid *grid, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

/* Any cell off the map gives a tile of the border. */
static inline int32_t grid_index(const Grid *grid, Cell cell) {
    return grid_contains(grid, cell) ? (cell.y + 1) * grid->stride + cell.x + 1 : 0;
}

static inline const Tile *grid_tile(const Grid *grid, Cell cell) {
    return &grid->tiles[grid_index(grid, cell)];
}

static inline bool grid_is(const Grid *grid, Cell cell, TileFlag flag) {
    return (grid_tile(grid, cell)->flags & flag) != 0;
}

static inline bool tile_holds(const Tile *tile, Role role) {
    return (tile->roles & 1u << role) != 0;
}

static inline bool grid_holds(const Grid *grid, Cell cell, Role role) {
    return tile_holds(grid_tile(grid, cell), role);
}

/* What stands still and stops the knight. */
enum { BARRIER_ROLES = 1 << ROLE_OBSTACLE | 1 << ROLE_CHEST | 1 << ROLE_PORTAL | 1 << ROLE_HIVE };

/* Whether the knight could stand here, were no creature in the way. */
static inline bool grid_is_open(const Grid *grid, Cell cell) {
    const Tile *tile = grid_tile(grid, cell);
    return !(tile->flags & (TILE_WALL | TILE_CHASM)) && !(tile->roles & BARRIER_ROLES);
}

/* A new map of unlit, unseen `terrain`. No entity may be on the old one. */
void grid_reset(Grid *grid, int32_t width, int32_t height, const TerrainDef *terrain);
void grid_free(Grid *grid);

/* Into the memory that `to` has. No entity has a slot from `slot_count` on. */
void grid_copy(Grid *to, const Grid *from, int32_t slot_count);
void grid_set_terrain(Grid *grid, Cell cell, const TerrainDef *terrain);

/* Sets TILE_LIT, TILE_SEEN or both. */
void grid_mark(Grid *grid, Cell cell, uint32_t flags);

/* Whether no wall lies between the two cells. The same in both directions. */
bool grid_line_is_clear(const Grid *grid, Cell from, Cell to);

/* The same, and nothing that is opaque either. */
bool grid_line_is_visible(const Grid *grid, Cell from, Cell to);

/* Where something that is let go of over this cell comes to lie: the cell itself, unless that is a chasm. */
Cell grid_resting_place(const Grid *grid, Cell cell);

/* Puts the entity on a cell of the map, behind whatever is there, taking it from where it was. Asks no rule. */
void grid_place(World *world, Entity *entity, Cell cell);

/* Takes it off the grid, if it is on. It remembers its last cell. */
void grid_lift(World *world, Entity *entity);

/* Links a loaded entity into its cell by its `arrival`. */
void grid_restore(World *world, Entity *entity);
