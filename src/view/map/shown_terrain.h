/* The terrain that is shown on and around the screen, taken apart into what is drawn. It is cached, since a frame asks
 * about each cell a dozen times. */
#pragma once

#include "view/puppets/ground_changes.h"

/* A terrain that lies over a cell's floor. */
typedef struct Coat {
    const TerrainDef *terrain; /* NULL for none */
    float amount;              /* 1, or less while it comes or goes */
    bool is_going;
} Coat;

/* From the bottom up: a terrain that is no cover but does not fill its cell, such as ash; and then a cover. Each level
 * has room for one coat that is going and one that stays. */
enum { COAT_LEVELS = 2, COATS_A_LEVEL = 2, COAT_COUNT = COAT_LEVELS * COATS_A_LEVEL };

typedef struct ShownCell {
    const TerrainDef *floor; /* or wall; it fills the cell */
    Coat coats[COAT_COUNT];
    bool has_coats;
    Vec2 inflow; /* from its centre towards the neighbour that is changing it, shrinking to nothing as that ends */
} ShownCell;

typedef struct ShownTerrain {
    CellRange range;
    ShownCell *cells; /* growable: row by row */
    bool has_coats;
} ShownTerrain;

/* Fills the cache. Call it as each frame begins. `range` must reach at least three cells past the screen. */
void shown_terrain_refresh(ShownTerrain *shown, const ViewStage *stage, const GroundChanges *changes, CellRange range);

/* Cells off the map, and those of a room not yet found, show as the region's wall. */
static inline const ShownCell *shown_cell(const ShownTerrain *shown, Cell cell) {
    CellRange range = shown->range;
    Cell within = {int_clamp(cell.x, range.first.x, range.last.x), int_clamp(cell.y, range.first.y, range.last.y)};
    return &shown->cells[range_index(range, within)];
}

/* The uppermost coat that is not going, or else the floor. */
Coat shown_top(const ShownCell *cell);

/* What lights the cell: a cover, even as it goes, or else the top. Its terrain is NULL if nothing does. */
Coat shown_light(const ShownCell *cell);

/* How much the cell has of a coat that joins up with this terrain, from 0 to 1. */
float shown_amount_like(const ShownCell *cell, const TerrainDef *terrain);

/* The same, averaged over its four neighbours: 1 is deep inside a pool or a fire. */
float shown_company(const ShownTerrain *shown, Cell cell, const TerrainDef *terrain);

/* Those with one look and one colour are drawn as one body. */
static inline bool terrains_join(const TerrainDef *a, const TerrainDef *b) {
    return a && b && a->look == b->look && a->colour == b->colour;
}
