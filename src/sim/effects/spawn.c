#include "sim/effects/spawn.h"

#include "sim/effects/motion.h"
#include "sim/effects/triggers.h"
#include "sim/stats/creature.h"

static Entity *spawn(World *world, Role role, Ref kind, Cell cell) {
    Entity *entity = entity_create(world, role, kind);
    grid_place(world, entity, cell);
    return entity;
}

Entity *spawn_knight(World *world) {
    const KnightDef *def = world_hero(world);
    Entity *knight = entity_create(world, ROLE_KNIGHT, 0);
    world->knight.entity = knight->handle;
    world->knight.level = 1;
    world->knight.gold = def->gold;
    knight->physics.facing = DIRECTION_EAST;
    knight->status.hp = def->hp;
    knight->status.max_hp = def->stats.of[STAT_MAX_HP];
    creature_refresh(world, knight);
    return knight;
}

/* Rounds to the nearest, and leaves at least 1 of anything. */
static int32_t scaled(int32_t value, int32_t percent) {
    return value > 0 ? int_max(1, int_saturate(((int64_t)value * percent + 50) / 100)) : 0;
}

void spawn_shape_enemy(World *world, Entity *enemy, Ref kind) {
    const EnemyDef *def = defs_enemy(world->defs, kind);
    int32_t hp_percent = horde_hp_percent(world);
    int32_t xp_percent = formula_expect(&world_mode(world)->waves.xp, &(Scope){.world = world});
    if (world->floor.location)
        xp_percent = int_percent(xp_percent, defs_location(world->defs, world->floor.location)->xp);
    entity_count(world, enemy, -1);
    enemy->kind = kind;
    enemy->affix = 0;
    enemy->status.hp = scaled(def->hp, hp_percent);
    enemy->status.max_hp = scaled(def->stats.of[STAT_MAX_HP], hp_percent);
    if (!handle_is_set(enemy->family.parent) || !world->defs->corrections.children_no_xp)
        enemy->status.xp = scaled(def->xp, xp_percent);
    enemy->status.power = horde_damage_percent(world) - 100;
    enemy->behaviour.resume = 0;
    entity_derive(world, enemy);
    entity_count(world, enemy, 1);
    creature_refresh(world, enemy);
}

Entity *spawn_enemy(World *world, Ref kind, Cell cell) {
    Entity *enemy = spawn(world, ROLE_ENEMY, kind, cell);
    enemy->physics.facing = DIRECTION_WEST;
    enemy->behaviour.home = cell;
    spawn_shape_enemy(world, enemy, kind);
    return enemy;
}

void spawn_make_elite(World *world, Entity *enemy, Ref affix) {
    if (!affix) return;
    const AffixDef *def = defs_affix(world->defs, affix);
    enemy->affix = affix;
    enemy->status.hp = scaled(enemy->status.hp, def->hp);
    enemy->status.max_hp = scaled(enemy->status.max_hp, def->hp);
    enemy->status.xp = scaled(enemy->status.xp, def->xp);
    creature_refresh(world, enemy);
}

bool spawn_has_room(const World *world, Ref kind, Cell cell) {
    const Tile *tile = grid_tile(&world->grid, cell);
    if ((tile->flags & TILE_WALL) || tile_holds(tile, ROLE_KNIGHT) || tile_holds(tile, ROLE_HIVE)) return false;
    if ((tile->flags & TILE_CHASM) && !(ground_terrain(world, cell)->low && defs_enemy(world->defs, kind)->flies))
        return false;
    if (!tile->pile_size) return true;
    return world_pile_kind(world, tile) == kind && tile->pile_size < defs_enemy(world->defs, kind)->max_stacking;
}

bool spawn_find_room(World *world, Ref kind, Cell centre, Cell *found) {
    *found = centre;
    if (spawn_has_room(world, kind, centre)) return true;
    int32_t first = rng_below(&world->combat_rng, 4);
    for (int32_t distance = 1; distance <= SPAWN_REACH; distance++) {
        for (int32_t i = 0; i < 4 * distance; i++) {
            *found = cell_on_diamond(centre, distance, (first + i) % (4 * distance));
            if (spawn_has_room(world, kind, *found) && grid_line_is_clear(&world->grid, centre, *found)) return true;
        }
    }
    return false;
}

void spawn_announce(World *world, Entity *entity, const Entity *maker) {
    Event *event = event_emit(world, EVENT_APPEARED, entity);
    event->by = actor_of(maker);
    if (entity->role == ROLE_CRYSTAL) event->appeared.worth = entity->crystal.xp;
    if (entity->role == ROLE_HAZARD) event->appeared.worth = entity->hazard.power;
    if (maker) event->from = maker->physics.cell;
    Cell cell = entity->physics.cell;
    triggers_fire(world, entity, TRIGGER_SPAWN, NULL, 0);
    if (entity->role == ROLE_ENEMY) motion_settle_on(world, entity, cell);
}

Entity *spawn_obstacle(World *world, Ref prop, Cell cell) {
    Entity *obstacle = spawn(world, ROLE_OBSTACLE, prop, cell);
    obstacle->dialogue = defs_prop(world->defs, prop)->dialogue;
    return obstacle;
}

Entity *spawn_crystal(World *world, int32_t xp, Cell cell) {
    Entity *crystal = spawn(world, ROLE_CRYSTAL, 0, grid_resting_place(&world->grid, cell));
    crystal->crystal.xp = xp;
    return crystal;
}

Entity *spawn_hive(World *world, int32_t hp, Cell cell) {
    Entity *hive = spawn(world, ROLE_HIVE, 0, cell);
    hive->status.hp = hive->status.max_hp = hp;
    world->hive = hive->handle;
    return hive;
}

Entity *spawn_chest(World *world, Cell cell) {
    return spawn(world, ROLE_CHEST, 0, cell);
}

Entity *spawn_portal(World *world, Ref location, Ref dialogue, int32_t opens_after, Cell cell) {
    Entity *portal = spawn(world, ROLE_PORTAL, location, cell);
    portal->dialogue = dialogue;
    portal->portal.opens_after = opens_after;
    entity_set(portal, ENTITY_SEALED, true);
    return portal;
}

Entity *spawn_hazard(World *world, Ref kind, int32_t power, Cell cell) {
    Entity *hazard = spawn(world, ROLE_HAZARD, kind, cell);
    hazard->hazard.power = power;
    return hazard;
}
