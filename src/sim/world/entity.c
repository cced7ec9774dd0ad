#include "sim/world/entity.h"

#include "sim/world/buff_list.h"
#include "sim/world/world.h"

const char *const ROLE_NAMES[ROLE_COUNT + 1] = {
    "none", "knight", "enemy", "obstacle", "crystal", "chest", "portal", "item", "hazard", "hive", "cooldown",
};

static const struct {
    TableId table;
    const char *sprite; /* NULL where content gives it */
    uint32_t flags;
} ROLES[ROLE_COUNT] = {
    [ROLE_NONE] = {TABLE_NONE, "", 0},
    [ROLE_KNIGHT] = {TABLE_NONE, NULL, ENTITY_DRAWS | ENTITY_ACTS | ENTITY_AWAKE},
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

const char *role_fixed_sprite(Role role) {
    return ROLES[role].sprite;
}

const char *role_sprite(const World *world, Role role, Ref kind) {
    if (role == ROLE_KNIGHT)
        return world_stand_in(world) ? world_stand_in(world)->head.sprite : world_hero(world)->sprite;
    return ROLES[role].sprite ? ROLES[role].sprite : defs_head(world->defs, role_table(role), kind)->sprite;
}

void entity_derive(const World *world, Entity *entity) {
    entity->graphics.sprite = role_sprite(world, entity->role, entity->kind);
    if (role_is_creature(entity->role))
        entity->side = entity->role == ROLE_ENEMY ? defs_enemy(world->defs, entity->kind)->side : SIDE_KNIGHT;
}

static bool may_need_upkeep(const World *world, const Entity *entity) {
    if (entity->role != ROLE_ENEMY) return entity->role == ROLE_KNIGHT || entity->role == ROLE_HAZARD;
    return entity->status.first_buff || entity->affix || (entity->status.triggers & 1u << TRIGGER_TURN) ||
           defs_enemy(world->defs, entity->kind)->stats.of[STAT_REGENERATION] > 0;
}

void entity_note_upkeep(World *world, const Entity *entity) {
    while (arrcount(world->upkept) < world->entities.end) arrput(world->upkept, false);
    world->upkept[entity->handle.index] = may_need_upkeep(world, entity);
}

bool entity_has_room(const World *world) {
    return world->entities.count < ENTITY_LIMIT / 2;
}

void entity_count(World *world, const Entity *entity, int32_t change) {
    world->role_counts[entity->role] += change;
    if (entity->role == ROLE_ENEMY) world->side_counts[entity->side] += change;
    if (entity->role == ROLE_HAZARD && defs_hazard(world->defs, entity->kind)->lures) world->lure_count += change;
}

Entity *entity_create(World *world, Role role, Ref kind) {
    Handle handle;
    Entity *entity = pool_acquire(&world->entities, &handle);
    entity->handle = handle;
    entity->role = role;
    entity->kind = kind;
    entity->flags = ROLES[role].flags;
    entity_derive(world, entity);
    entity_count(world, entity, 1);
    entity_note_upkeep(world, entity);
    return entity;
}

/* Makes two of the parent's children neighbours. Where one is none, the other becomes the first or the last. */
static void join_siblings(World *world, Entity *parent, Link older, Link younger) {
    if (older)
        world_follow(world, older)->family.next_sibling = younger;
    else
        parent->family.first_child = younger;
    if (younger)
        world_follow(world, younger)->family.previous_sibling = older;
    else
        parent->family.last_child = older;
}

static void leave_parent(World *world, Entity *child) {
    Family *family = &child->family;
    Entity *parent = world_entity(world, family->parent);
    if (!parent) return;
    join_siblings(world, parent, family->previous_sibling, family->next_sibling);
    family->parent = (Handle){0};
    family->previous_sibling = family->next_sibling = 0;
}

void entity_set_parent(World *world, Entity *child, Entity *parent) {
    leave_parent(world, child);
    if (!parent) return;
    Link older = parent->family.last_child, younger = 0;
    while (older && world_follow(world, older)->handle.generation > child->handle.generation) {
        younger = older;
        older = world_follow(world, older)->family.previous_sibling;
    }
    child->family.parent = parent->handle;
    join_siblings(world, parent, older, entity_link(child));
    join_siblings(world, parent, entity_link(child), younger);
}

static void leave_play(World *world, Entity *entity) {
    grid_lift(world, entity);
    if (!entity_has(entity, ENTITY_DEAD)) entity_count(world, entity, -1);
    entity_set(entity, ENTITY_DEAD, true);
}

/* Destroys descendants before their parents. It loops and does not recurse, because a summoned enemy may summon in
 * turn, to any depth. */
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
