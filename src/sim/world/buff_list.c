#include "sim/world/buff_list.h"

const Buff *buff_find(const World *world, const Entity *bearer, Ref kind) {
    EACH_BUFF (buff, world, bearer)
        if (buff->kind == kind) return buff;
    return NULL;
}

void buff_attach(World *world, Buff *buff, Entity *bearer) {
    Link *link = &bearer->status.first_buff;
    for (Buff *older; (older = world_follow_buff(world, *link)) && older->handle.generation < buff->handle.generation;)
        link = &older->next;
    buff->bearer = bearer->handle;
    buff->next = *link;
    *link = buff->handle.index + 1;
}

void buff_detach(World *world, const Buff *buff, Entity *bearer) {
    Link *link = &bearer->status.first_buff;
    while (*link != buff->handle.index + 1) link = &world_follow_buff(world, *link)->next;
    *link = buff->next;
    pool_release(&world->buffs, buff->handle);
}

void buffs_discard(World *world, Entity *bearer) {
    while (bearer->status.first_buff) buff_detach(world, world_follow_buff(world, bearer->status.first_buff), bearer);
}
