#include "sim/state/copy.h"

/* `room` is the old `to`, whose arrays are kept. */
#define COPY_ARRAY(member) (to->member = room.member, arrcopy(to->member, from->member, arrcount(from->member)))

void world_copy_begin(World *to, const World *from) {
    World room = *to;
    *to = *from;
    to->is_copy = true;
    to->tracing = false;
    to->scratch = room.scratch;
    arrclear(to->scratch.retired);
    to->events = room.events;
    arrclear(to->events);

    COPY_ARRAY(setup.unearned);
    COPY_ARRAY(knight.gifts);
    COPY_ARRAY(knight.relics);
    COPY_ARRAY(knight.banished);
    COPY_ARRAY(knight.known_items);
    COPY_ARRAY(knight.harms);
    COPY_ARRAY(flags);
    COPY_ARRAY(coming);
    COPY_ARRAY(wares);
    COPY_ARRAY(ground.cells);
    COPY_ARRAY(ground.places);
    COPY_ARRAY(rooms);
    COPY_ARRAY(looks);
    COPY_ARRAY(in_view);
    COPY_ARRAY(upkept);

    to->grid = room.grid;
    grid_copy(&to->grid, &from->grid, from->entities.end);
    to->flow = room.flow;
    flow_copy(&to->flow, &from->flow);
    to->ward_flow = room.ward_flow;
    flow_forget(&to->ward_flow);
    if (handle_is_set(from->ward)) flow_copy(&to->ward_flow, &from->ward_flow);
    to->entities = room.entities;
    pool_copy_handles(&to->entities, &from->entities);
    to->buffs = room.buffs;
    pool_copy_handles(&to->buffs, &from->buffs);
    for (int32_t page = 0; page < pool_page_count(&from->buffs); page++) pool_copy_page(&to->buffs, &from->buffs, page);
}

void world_copy_page(World *to, const World *from, int32_t page) {
    pool_copy_page(&to->entities, &from->entities, page);
}
