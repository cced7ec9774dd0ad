/* The invariants that every command must leave true. */
#include "sim/state/schema.h"

#include "sim/stats/creature.h"

static const char *pile_fault(const World *world, Cell cell) {
    const Tile *tile = grid_tile(&world->grid, cell);
    const Entity *first = world_first_enemy(world, cell);
    if ((tile->flags & TILE_WALL) && tile->roles) return "something is inside a wall";
    if ((tile->flags & TILE_CHASM) && (tile_holds(tile, ROLE_CRYSTAL) || tile_holds(tile, ROLE_ITEM)))
        return "something lies in a chasm";
    if (!first) return NULL;
    if (tile_holds(tile, ROLE_KNIGHT)) return "the knight shares a cell with an enemy";
    if (tile->pile_size > defs_enemy(world->defs, first->kind)->max_stacking) return "a pile is over-full";
    EACH_ENEMY_AT (enemy, world, cell)
        if (enemy->kind != first->kind) return "a pile is of mixed kinds";
    return NULL;
}

/* Adds what is on the cell to `found`. */
static const char *tile_fault(const World *world, Cell cell, int32_t *found) {
    const Tile *tile = grid_tile(&world->grid, cell);
    const Link lists[] = {tile->enemies.first, tile->things.first};
    uint32_t roles = 0;
    int32_t enemies = 0;
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        uint64_t arrival = 0;
        for (const Entity *entity = world_follow(world, lists[list]); entity;
             entity = world_next_on_cell(world, entity)) {
            if (!entity_has(entity, ENTITY_COLLIDES) || !cell_equal(entity->physics.cell, cell))
                return "the grid holds something that is elsewhere";
            if (entity->physics.arrival <= arrival) return "a cell is not in order of arrival";
            arrival = entity->physics.arrival;
            roles |= 1u << entity->role;
            enemies += entity->role == ROLE_ENEMY;
            ++*found;
        }
    }
    bool has_true_kind = !enemies || world_pile_kind(world, tile) == world_first_enemy(world, cell)->kind;
    if (roles != tile->roles || enemies != tile->pile_size || !has_true_kind) return "a tile's summary is wrong";
    return NULL;
}

/* With every tile's summary known to be right. */
static const char *quadtree_fault(const World *world, int32_t piles) {
    Cell *found = NULL;
    quadtree_within(&world->grid.enemies, (Cell){0, 0}, 2 * MAP_SIDE_LIMIT, &found);
    bool agrees = arrcount(found) == piles;
    for (int32_t i = 0; i < arrcount(found); i++) agrees &= grid_tile(&world->grid, found[i])->pile_size > 0;
    arrfree(found);
    return agrees ? NULL : "the quadtree disagrees with the grid";
}

static const char *entity_fault(const World *world, const Entity *entity) {
    const Entity *parent = world_entity(world, entity->family.parent);
    if (handle_is_set(entity->family.parent) && !parent) return "a child has outlived its parent";
    if (!parent && !entity_has(entity, ENTITY_COLLIDES)) return "something is neither carried nor on the grid";
    if (entity_has(entity, ENTITY_DEAD) && entity->role != ROLE_KNIGHT && entity->role != ROLE_HIVE)
        return "the dead were not recycled";
    EACH_CHILD (child, world, entity)
        if (!handle_equal(child->family.parent, entity->handle)) return "a child is in another's family";
    if (!role_is_creature(entity->role)) return NULL;
    bool in_range =
        entity->status.hp >= entity_is_alive(entity) && entity->status.hp <= creature_stat(world, entity, STAT_MAX_HP);
    return in_range ? NULL : "hp is out of range";
}

const char *world_check(const World *world, bool strict_piles) {
    const char *fault = NULL;
    int32_t on_grid = 0, piles = 0, friends = 0, role_counts[ROLE_COUNT] = {0};
    for (int32_t y = 0; y < world->grid.height && !fault; y++) {
        for (int32_t x = 0; x < world->grid.width && !fault; x++) {
            const Tile *tile = grid_tile(&world->grid, (Cell){x, y});
            if (!tile->roles && !tile->pile_size && !tile->enemies.first && !tile->things.first) continue;
            piles += tile->pile_size > 0;
            fault = tile_fault(world, (Cell){x, y}, &on_grid);
            if (!fault && strict_piles) fault = pile_fault(world, (Cell){x, y});
        }
    }
    if (!fault) fault = quadtree_fault(world, piles);
    EACH_ENTITY (entity, world) {
        if (!fault) fault = entity_fault(world, entity);
        on_grid -= entity_has(entity, ENTITY_COLLIDES);
        role_counts[entity->role] += entity_is_alive(entity);
        friends += entity->role == ROLE_ENEMY && entity->side == SIDE_KNIGHT;
    }
    if (!fault && friends != world->side_counts[SIDE_KNIGHT]) fault = "the count of friends is wrong";
    for (Role role = 0; role < ROLE_COUNT && !fault; role++)
        if (role_counts[role] != world->role_counts[role]) fault = "a count of entities is wrong";
    return fault || !on_grid ? fault : "something that collides is missing from the grid";
}
