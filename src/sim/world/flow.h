/* The flow field: every cell's distance in steps from one goal, round walls and chasms. The whole horde steers by
 * it, though those that mind the ground take a detour when they are near (detour.h). */
#pragma once

#include "sim/world/grid.h"

enum { FLOW_FAR = INT32_MAX };

/* A zeroed Flow is ready for use. */
typedef struct Flow {
    int32_t *distance; /* by grid_index */
    int32_t *queue;    /* after an update: the indices of the cells that were reached, nearest first */
    int32_t *blank;    /* the walls alone, from which each flood starts */
    size_t tile_count;
    int32_t reached;
    Cell goal;
    uint32_t revision; /* of the grid's walls, as `blank` has it */
} Flow;

/* Floods afresh, unless neither the goal nor the walls have changed. */
void flow_update(Flow *flow, const Grid *grid, Cell goal);

/* Makes the next update flood afresh. */
static inline void flow_forget(Flow *flow) {
    flow->reached = 0;
}

void flow_copy(Flow *to, const Flow *from);
void flow_free(Flow *flow);

/* FLOW_FAR for a wall, or a cell from which the goal cannot be reached. */
static inline int32_t flow_at(const Flow *flow, int32_t index) {
    return flow->distance[index] < 0 ? FLOW_FAR : flow->distance[index];
}

static inline int32_t flow_distance(const Flow *flow, const Grid *grid, Cell cell) {
    return flow_at(flow, grid_index(grid, cell));
}

/* The cell that was reached `rank`th, from 0 to `reached` - 1. */
static inline Cell flow_cell(const Flow *flow, const Grid *grid, int32_t rank) {
    return (Cell){flow->queue[rank] % grid->stride - 1, flow->queue[rank] / grid->stride - 1};
}
