#include "sim/aim/targeting.h"

#include "sim/stats/creature.h"

static bool is_sought(const Sought *sought, const Entity *creature) {
    if (creature == sought->seeker || !creature_is_exposed(creature)) return false;
    if (sought->hurt && creature->status.hp >= creature_stat(sought->world, creature, STAT_MAX_HP)) return false;
    return entities_are_hostile(creature, sought->seeker) != sought->allies;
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
    const Grid *grid = &sought->world->grid;
    bool matches = targeting_matches(sought, cell);
    if (sought->fuel) *sought->fuel -= search_cost(grid, cell) + (matches ? cell_distance(sought->from, cell) : 0);
    return matches && grid_line_is_clear(grid, sought->from, cell);
}

/* Usually every enemy is of the horde, and then its own search for foes need not look at any of them. */
static bool some_enemy_may_be_sought(const Sought *sought) {
    const World *world = sought->world;
    return world->side_counts[SIDE_HORDE] < world->role_counts[ROLE_ENEMY] ||
           sides_are_hostile(sought->seeker->side, SIDE_HORDE) != sought->allies;
}

bool targeting_nearest(const Sought *sought, int32_t radius, Cell *found) {
    const World *world = sought->world;
    if (sought->fuel && *sought->fuel <= 0) return false;
    bool any = some_enemy_may_be_sought(sought) &&
               quadtree_nearest(&world->grid.enemies, sought->from, radius, is_candidate, sought, found);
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
