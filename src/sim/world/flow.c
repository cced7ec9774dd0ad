#include "sim/world/flow.h"

#include <string.h>

#include "base/memory/memory.h"

/* The distance of a cell that the flood has yet to reach: the only one that is negative. */
enum { UNREACHED = -1 };

static void make_room(Flow *flow, size_t count) {
    if (flow->tile_count == count) return;
    flow->distance = memory_resize(flow->distance, count * sizeof *flow->distance);
    flow->queue = memory_resize(flow->queue, count * sizeof *flow->queue);
    flow->blank = memory_resize(flow->blank, count * sizeof *flow->blank);
    flow->tile_count = count;
}

static void copy_walls(Flow *flow, const Grid *grid) {
    size_t count = (size_t)grid_tile_count(grid);
    make_room(flow, count);
    for (size_t i = 0; i < count; i++)
        flow->blank[i] = grid->tiles[i].flags & (TILE_WALL | TILE_CHASM) ? FLOW_FAR : UNREACHED;
    flow->revision = grid->wall_revision;
}

/* If the cell is new, gives it its distance and queues it. Returns the queue's new length. It always writes, and
 * keeps the write only for a new cell, because on a broken-up map a branch here is mispredicted half the time. */
static inline int32_t reach(int32_t *distance, int32_t *queue, int32_t tail, int32_t index, int32_t old,
                            int32_t steps) {
    int32_t is_new = old < 0;
    distance[index] = old + is_new * (steps - UNREACHED);
    queue[tail] = index;
    return tail + is_new;
}

static void flood(Flow *flow, const Grid *grid) {
    int32_t *distance = flow->distance, *queue = flow->queue, stride = grid->stride, head = 0, tail = 1;
    memcpy(distance, flow->blank, (size_t)grid_tile_count(grid) * sizeof *distance);
    queue[0] = grid_index(grid, flow->goal);
    distance[queue[0]] = 0;
    for (int32_t steps = 1; head < tail; steps++) {
        for (int32_t ring_end = tail; head < ring_end; head++) {
            int32_t index = queue[head];
            /* All four are read first, since a read may have to wait for the writes before it. */
            int32_t north = distance[index - stride], east = distance[index + 1];
            int32_t south = distance[index + stride], west = distance[index - 1];
            tail = reach(distance, queue, tail, index - stride, north, steps);
            tail = reach(distance, queue, tail, index + 1, east, steps);
            tail = reach(distance, queue, tail, index + stride, south, steps);
            tail = reach(distance, queue, tail, index - 1, west, steps);
        }
    }
    flow->reached = tail;
}

void flow_update(Flow *flow, const Grid *grid, Cell goal) {
    ENSURE(grid_contains(grid, goal));
    bool same_walls = flow->reached && flow->revision == grid->wall_revision;
    if (same_walls && cell_equal(flow->goal, goal)) return;
    if (!same_walls) copy_walls(flow, grid);
    flow->goal = goal;
    flood(flow, grid);
}

void flow_copy(Flow *to, const Flow *from) {
    make_room(to, from->tile_count);
    memcpy(to->distance, from->distance, from->tile_count * sizeof *from->distance);
    memcpy(to->blank, from->blank, from->tile_count * sizeof *from->blank);
    memcpy(to->queue, from->queue, (size_t)from->reached * sizeof *from->queue);
    to->reached = from->reached;
    to->goal = from->goal;
    to->revision = from->revision;
}

void flow_free(Flow *flow) {
    memory_free(flow->distance);
    memory_free(flow->queue);
    memory_free(flow->blank);
    *flow = (Flow){0};
}
