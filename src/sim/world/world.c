#include "sim/world/world.h"

#include "defs/playable.h"

const char *const TASK_STAGE_NAMES[] = {"open", "done", "failed", NULL};

World *world_create(const Defs *defs) {
    World *world = memory_alloc(1, sizeof *world);
    world->defs = defs;
    world->entities.object_size = sizeof(Entity);
    world->buffs.object_size = sizeof(Buff);
    return world;
}

void world_destroy(World *world) {
    if (!world) return;
    arrfree(world->setup.unearned);
    arrfree(world->knight.gifts);
    arrfree(world->knight.relics);
    arrfree(world->knight.banished);
    arrfree(world->knight.known_items);
    arrfree(world->knight.harms);
    arrfree(world->flags);
    arrfree(world->coming);
    arrfree(world->wares);
    pool_free(&world->entities);
    pool_free(&world->buffs);
    grid_free(&world->grid);
    ground_free(&world->ground);
    arrfree(world->rooms);
    arrfree(world->events);
    flow_free(&world->flow);
    flow_free(&world->ward_flow);
    flow_free(&world->scratch.steps);
    arrfree(world->in_view);
    arrfree(world->upkept);
    arrfree(world->looks);
    if (!world->is_copy) memory_free(world->rulebook);
    arrfree(world->scratch.cells);
    arrfree(world->scratch.targets);
    arrfree(world->scratch.found);
    arrfree(world->scratch.retired);
    arrfree(world->scratch.strikes);
    memory_free(world->scratch.detours);
    passage_free(&world->scratch.portal_reach);
    memory_free(world);
}

const HeroDef *world_stand_in(const World *world) {
    const HeroDef *hero = defs_hero(world->defs, world->setup.hero);
    return hero->has_knight ? hero : NULL;
}

/* A scenario's own mode has its hero's knight merged in already. */
const KnightDef *world_hero(const World *world) {
    const ScenarioDef *scenario = world->defs->scenario;
    bool is_merged = scenario && scenario->mode == world->setup.mode && scenario->hero == world->setup.hero;
    return world_stand_in(world) && !is_merged ? &world_stand_in(world)->knight : &world_mode(world)->knight;
}

const TwistDef *world_twist(const World *world, int32_t index) {
    static const TwistDef BLANK = {.wave_size = 100, .enemy_hp = 100};
    const TwistDef *twist =
        index < world->setup.rung ? defs_rung(world->defs, index + 1) : defs_twist(world->defs, world->setup.twist);
    return twist->head.left_out ? &BLANK : twist;
}

bool world_is_open(const World *world, TableId table, Ref ref) {
    return !deeds_hold_back(world->defs, world->setup.unearned, table, ref);
}

void *world_lookup_first_at(const World *world, Cell cell, Role role) {
    if (role == ROLE_ENEMY) return world_lookup_link(world, grid_tile(&world->grid, cell)->enemies.first);
    if (!grid_holds(&world->grid, cell, role)) return NULL;
    EACH_THING_AT (thing, world, cell)
        if (thing->role == role) return world_lookup_link(world, entity_link(thing));
    return NULL;
}

const DefHead *cause_head(const Defs *defs, Cause cause) {
    if (cause.terrain) return defs_head(defs, TABLE_TERRAIN, cause.terrain);
    if (cause.prop) return defs_head(defs, TABLE_PROP, cause.prop);
    return cause.hazard ? defs_head(defs, TABLE_HAZARD, cause.hazard) : defs_head(defs, TABLE_ENEMY, cause.enemy);
}

Cause cause_find(const Defs *defs, const char *id) {
    if (defs_find(defs, TABLE_ENEMY, id)) return (Cause){.enemy = defs_find(defs, TABLE_ENEMY, id)};
    if (defs_find(defs, TABLE_HAZARD, id)) return (Cause){.hazard = defs_find(defs, TABLE_HAZARD, id)};
    if (defs_find(defs, TABLE_TERRAIN, id)) return (Cause){.terrain = defs_find(defs, TABLE_TERRAIN, id)};
    return (Cause){.prop = defs_find(defs, TABLE_PROP, id)};
}

Ref world_room_at(const World *world, Cell cell) {
    for (int32_t i = 0; i < arrcount(world->rooms); i++) {
        LaidRoom laid = world->rooms[i];
        if (cell.x >= laid.first.x && cell.x <= laid.last.x && cell.y >= laid.first.y && cell.y <= laid.last.y)
            return laid.room;
    }
    return 0;
}

bool world_has_flag(const World *world, Ref name) {
    for (int32_t i = 0; i < arrcount(world->flags); i++)
        if (world->flags[i] == name) return true;
    return false;
}

static const Entity *first_lure(const World *world) {
    if (!world->lure_count) return NULL;
    EACH_ENTITY (entity, world)
        if (entity->role == ROLE_HAZARD && entity_is_alive(entity) && defs_hazard(world->defs, entity->kind)->lures)
            return entity;
    return NULL;
}

static const Entity *find_ward(const World *world) {
    if (!world->side_counts[SIDE_KNIGHT] || !world_has_open_task(world)) return NULL;
    EACH_ENTITY (entity, world)
        if (entity_has(entity, ENTITY_OBJECTIVE) && entity->side == SIDE_KNIGHT && entity_is_alive(entity))
            return entity;
    return NULL;
}

void world_update_flow(World *world) {
    const Entity *ward = find_ward(world);
    world->ward = ward ? ward->handle : (Handle){0};
    if (ward) flow_update(&world->ward_flow, &world->grid, ward->physics.cell);
    const Entity *goal = first_lure(world);
    if (!goal) goal = world_entity(world, world->hive);
    if (!goal) goal = world_knight(world);
    flow_update(&world->flow, &world->grid, goal->physics.cell);
    detours_forget(world->scratch.detours);
}
