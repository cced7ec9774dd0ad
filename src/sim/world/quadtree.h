/* Which cells hold enemies, as a quadtree of bits: it finds the nearest, or all in an area, without scanning
 * empty land. Level 0 has a node for every 2x2 cells, and each level above for every 2x2 nodes. */
#pragma once

#include "defs/cell.h"

enum { QUADTREE_LEVEL_LIMIT = 10 };

typedef struct Quadtree {
    uint8_t *nodes; /* four bits each: which quarters are occupied */
    int32_t level_start[QUADTREE_LEVEL_LIMIT];
    int32_t levels; /* the tree is 2^levels cells across */
} Quadtree;

typedef bool CellFilter(const void *context, Cell cell);

/* Empties the tree and sizes it for a map. */
void quadtree_reset(Quadtree *tree, int32_t width, int32_t height);
void quadtree_free(Quadtree *tree);
void quadtree_copy(Quadtree *to, const Quadtree *from);
void quadtree_set(Quadtree *tree, Cell cell, bool occupied);

/* Whether the square of side 2^(level + 1) at `node`, counted in such squares, holds anything. */
bool quadtree_occupied(const Quadtree *tree, int32_t level, Cell node);

/* The nearest occupied cell within `radius` that `filter` accepts, if that is set. Ties go north, then west. */
bool quadtree_nearest(const Quadtree *tree, Cell centre, int32_t radius, CellFilter *filter, const void *context,
                      Cell *found);

/* Appends each occupied cell within `radius` to the growable array `cells`, in an order that depends only on them. */
void quadtree_within(const Quadtree *tree, Cell centre, int32_t radius, Cell **cells);
