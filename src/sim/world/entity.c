#include "sim/world/entity.h"

#include "sim/effects/buffs.h"
#include "sim/run/upkeep.h"
#include "sim/world/world.h"

const char *const ROLE_NAMES[ROLE_COUNT + 1] = {
    "none", "knight", "enemy", "obstacle", "crystal", "chest", "portal", "item", "hazard", "hive", "cooldown",
};

static const struct {
    TableId table;
    const char *sprite; /* for a role whose kinds have none of their own */
    uint32_t flags;
} ROLES[ROLE_COUNT] = {
    [ROLE_NONE] = {TABLE_NONE, "", 0},
    [ROLE_KNIGHT] = {TABLE_NONE, "knight", ENTITY_DRAWS | ENTITY_ACTS | ENTITY_AWAKE},
    [ROLE_ENEMY] = {TABLE_ENEMY, NULL, ENTITY_DRAWS | ENTITY_ACTS | ENTITY_AWAKE},
    [ROLE_OBSTACLE] = {TABLE_PROP, NULL, ENTITY_DRAWS},
    [ROLE_CRYSTAL] = {TABLE_NONE, "props/crystal", ENTITY_DRAWS},
    [ROLE_CHEST] = {TABLE_NONE, "props/chest", ENTITY_DRAWS},
    [ROLE_PORTAL] = {TABLE_LOCATION, "props/portal", ENTITY_DRAWS},
    [ROLE_ITEM] = {TABLE_ITEM, NULL, ENTITY_DRAWS},
    [ROLE_HAZARD] = {TABLE_HAZARD, NULL, ENTITY_DRAWS | ENTITY_ACTS | ENTITY_AWAKE},
    [ROLE_HIVE] = {TABLE_NONE, "props/hive", ENTITY_DRAWS},
    [ROLE_COOLDOWN] = {TABLE_ABILITY, "", 0},
};

TableId role_table(Role role) {
    return ROLES[role].table;
}

void entity_dress(const World *world, Entity *entity) {
    const char *sprite = ROLES[entity->role].sprite;
    entity->graphics.sprite = sprite ? sprite : defs_head(world->defs, role_table(entity->role), entity->kind)->sprite;
}

bool entity_has_room(const World *world) {
    return world->entities.count < ENTITY_LIMIT / 2;
}

void entity_count(World *world, const Entity *entity, int32_t change) {
    world->role_counts[entity->role] += change;
    if (entity->role == ROLE_HAZARD && defs_hazard(world->defs, entity->kind)->lures) world->lure_count += change;
}

Entity *entity_create(World *world, Role role, Ref kind) {
    Handle handle;
    Entity *entity = pool_acquire(&world->entities, &handle);
    entity->handle = handle;
    entity->role = role;
    entity->kind = kind;
    entity->flags = ROLES[role].flags;
    entity_dress(world, entity);
    entity_count(world, entity, 1);
    upkeep_note(world, entity);
    return entity;
}

static void leave_parent(World *world, Entity *child) {
    Family *family = &child->family;
    Entity *parent = world_entity(world, family->parent);
    if (!parent) return;
    Entity *previous = world_follow(world, family->previous_sibling), *next = world_follow(world, family->next_sibling);
    *(previous ? &previous->family.next_sibling : &parent->family.first_child) = family->next_sibling;
    *(next ? &next->family.previous_sibling : &parent->family.last_child) = family->previous_sibling;
    family->parent = (Handle){0};
    family->previous_sibling = family->next_sibling = 0;
}

void entity_set_parent(World *world, Entity *child, Entity *parent) {
    leave_parent(world, child);
    if (!parent) return;
    Entity *previous = world_follow(world, parent->family.last_child), *next = NULL;
    while (previous && previous->handle.generation > child->handle.generation) {
        next = previous;
        previous = world_follow(world, previous->family.previous_sibling);
    }
    child->family.parent = parent->handle;
    child->family.previous_sibling = previous ? entity_link(previous) : 0;
    child->family.next_sibling = next ? entity_link(next) : 0;
    *(previous ? &previous->family.next_sibling : &parent->family.first_child) = entity_link(child);
    *(next ? &next->family.previous_sibling : &parent->family.last_child) = entity_link(child);
}

static void leave_play(World *world, Entity *entity) {
    grid_lift(world, entity);
    if (!entity_has(entity, ENTITY_DEAD)) entity_count(world, entity, -1);
    entity_set(entity, ENTITY_DEAD, true);
}

/* Leaves first, by a walk rather than by recursion: summoners can make a line of descent as long as they like. */
void entity_destroy(World *world, Handle handle) {
    Entity *entity = world_entity(world, handle);
    while (entity) {
        while (entity->family.last_child) entity = world_follow(world, entity->family.last_child);
        Entity *next = handle_equal(entity->handle, handle) ? NULL : world_entity(world, entity->family.parent);
        leave_play(world, entity);
        leave_parent(world, entity);
        buffs_discard(world, entity);
        pool_release(&world->entities, entity->handle);
        entity = next;
    }
}

void entity_retire(World *world, Entity *entity) {
    int32_t first = arrcount(world->scratch.retired);
    leave_parent(world, entity);
    arrput(world->scratch.retired, entity->handle);
    for (int32_t i = first; i < arrcount(world->scratch.retired); i++) {
        Entity *leaving = world_entity(world, world->scratch.retired[i]);
        if (i > first && entity_has(leaving, ENTITY_COLLIDES)) event_emit(world, EVENT_VANISHED, leaving);
        leave_play(world, leaving);
        EACH_CHILD (child, world, leaving) arrput(world->scratch.retired, child->handle);
    }
}

void entity_reap(World *world) {
    for (int32_t i = 0; i < arrcount(world->scratch.retired); i++) entity_destroy(world, world->scratch.retired[i]);
    arrclear(world->scratch.retired);
}
