#include "sim/aim/targeting.h"

#include "sim/stats/creature.h"

static bool is_sought(const Sought *sought, const Entity *creature) {
    if (creature == sought->seeker || !creature_is_exposed(creature)) return false;
    if (sought->hurt && creature->status.hp >= creature_stat(sought->world, creature, STAT_MAX_HP)) return false;
    return (entity_side(creature) == entity_side(sought->seeker)) == sought->allies;
}

bool targeting_matches(const Sought *sought, Cell cell) {
    EACH_ENEMY_AT (enemy, sought->world, cell)
        if (is_sought(sought, enemy)) return true;
    return is_sought(sought, world_first_at(sought->world, cell, ROLE_KNIGHT)) ||
           is_sought(sought, world_first_at(sought->world, cell, ROLE_HIVE));
}

static bool is_candidate(const void *context, Cell cell) {
    const Sought *sought = context;
    for (int32_t i = 0; i < sought->excluded_count; i++)
        if (cell_equal(sought->excluded[i], cell)) return false;
    return targeting_matches(sought, cell) && grid_line_is_clear(&sought->world->grid, sought->from, cell);
}

bool targeting_nearest(const Sought *sought, int32_t radius, Cell *found) {
    const World *world = sought->world;
    bool wants_horde = (entity_side(sought->seeker) == SIDE_HORDE) == sought->allies;
    bool any = wants_horde && quadtree_nearest(&world->grid.enemies, sought->from, radius, is_candidate, sought, found);
    const Entity *defenders[] = {world_knight(world), world_entity(world, world->hive)};
    for (int32_t i = 0; i < COUNT_OF(defenders); i++) {
        if (!defenders[i]) continue;
        Cell cell = defenders[i]->physics.cell;
        if (!cell_within(sought->from, cell, radius) || !is_candidate(sought, cell)) continue;
        if (!any || cell_distance_squared(sought->from, cell) < cell_distance_squared(sought->from, *found))
            *found = cell;
        any = true;
    }
    return any;
}
