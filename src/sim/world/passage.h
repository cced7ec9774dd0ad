/* Keeping the way open. However the ground changes, the knight must be able to reach a portal.
 *
 * Two things see to that. No terrain that blocks appears where it would cut anything off, which a look at the eight
 * cells round it can tell. And thickets and the like, which he can be teleported among or plant himself, can be torn
 * down when he is shut in. */
#pragma once

#include "sim/world/grid.h"

/* The cells from which a portal can be reached on foot. A zeroed one is ready. */
typedef struct PortalReach {
    bool *reached;  /* growable, by grid_index */
    int32_t *queue; /* growable: of such indices */
    int32_t spread; /* how many of the queue it has spread from */
    uint32_t revision;
} PortalReach;

/* Whether the cell has neighbours that `is_open` accepts, and they all join up by the eight cells round it. */
bool cell_can_be_walked_round(Cell cell, CellFilter *is_open, const void *context);

/* Whether the cell is empty, and blocking it would cut nothing off. */
bool passage_allows_blocking(const World *world, Cell cell);

/* Works out `world->is_shut_in`. */
void passage_update(World *world);

void passage_free(PortalReach *passage);
