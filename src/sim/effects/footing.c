#include "sim/effects/footing.h"

#include "sim/effects/motion.h"
#include "sim/effects/reactions.h"
#include "sim/stats/creature.h"

bool footing_gives_way(const World *world, const Entity *creature, Cell cell) {
    return grid_is(&world->grid, cell, TILE_CHASM) && terrain_touches(world, ground_terrain(world, cell), creature);
}

bool footing_can_be_forced(const World *world, const Entity *creature, Cell cell) {
    const Tile *tile = grid_tile(&world->grid, cell);
    bool is_empty_chasm = (tile->flags & TILE_CHASM) && !tile->pile_size && !tile_holds(tile, ROLE_KNIGHT);
    return is_empty_chasm ? creature->role != ROLE_HIVE : motion_fits(world, creature, cell);
}

static bool is_on(const Entity *creature, Cell cell) {
    return entity_is_alive(creature) && cell_equal(creature->physics.cell, cell);
}

/* Back where it came from, or as near to there as it fits. */
static void throw_clear(World *world, Entity *creature, Cell from) {
    for (int32_t distance = 0; distance <= RANGE_LIMIT; distance++) {
        for (int32_t i = 0; i < int_max(1, 4 * distance); i++) {
            Cell cell = cell_on_diamond(from, distance, i);
            if (!motion_fits(world, creature, cell) || !grid_line_is_clear(&world->grid, from, cell)) continue;
            motion_move(world, creature, cell, MOTION_THROWN_CLEAR);
            return;
        }
    }
}

/* The rule `mired` holds it until then. An enemy loses as many actions as the knight loses turns. */
static void sink_in(World *world, Entity *creature, const TerrainDef *terrain, Motion motion) {
    int32_t speed = creature->role == ROLE_ENEMY ? creature_stat(world, creature, STAT_SPEED) : ORDINARY_SPEED;
    int32_t turns = terrain->cost * ORDINARY_SPEED / int_clamp(speed, ORDINARY_SPEED / 4, ORDINARY_SPEED * 2);
    creature->status.mired_until = world->turn + turns - motion_is_forced(motion);
}

static bool slips_on(const World *world, const Entity *creature, Cell cell) {
    const TerrainDef *terrain = ground_terrain(world, cell);
    return terrain->slides && terrain_touches(world, terrain, creature);
}

static void slide(World *world, Entity *creature, Direction direction, bool was_pushed) {
    Cell start = creature->physics.cell, end = start;
    bool is_stopped = false;
    for (int32_t left = ground_terrain(world, start)->slides; left > 0 && slips_on(world, creature, end); left--) {
        is_stopped = !footing_can_be_forced(world, creature, cell_step(end, direction));
        if (is_stopped) break;
        end = cell_step(end, direction);
    }
    bool has_slid = !cell_equal(start, end);
    if (has_slid) motion_move(world, creature, end, MOTION_SLID);
    if (!is_stopped || !(has_slid || was_pushed) || !is_on(creature, end)) return;
    const TerrainDef *terrain = ground_terrain(world, end);
    Cast cast = ground_cast(world, terrain, end);
    cast.aim.direction = direction;
    ground_afflict(cast, terrain->on_slam, cell_step(end, direction));
    cast_apply_to(cast, terrain->on_slam, creature);
}

void footing_meet(World *world, Entity *creature, Cell from, Motion motion) {
    Cell cell = creature->physics.cell;
    const TerrainDef *terrain = ground_terrain(world, cell);
    if (!entity_is_alive(creature) || !terrain_touches(world, terrain, creature)) return;
    if (terrain->cost > 1) sink_in(world, creature, terrain, motion);

    Direction heading = cell_direction(from, cell);
    Cast cast = ground_cast(world, terrain, cell);
    if (heading) cast.aim.direction = heading;
    if (terrain->on_enter.count) cast_apply_to(cast, terrain->on_enter, creature);
    if (!is_on(creature, cell)) return;

    bool has_momentum = motion == MOTION_STEP || motion == MOTION_CHARGE || motion == MOTION_PUSHED;
    if (terrain->chasm)
        throw_clear(world, creature, has_momentum || motion == MOTION_SLID ? cell_ahead(cell, heading, -1) : from);
    else if (has_momentum && terrain->slides && !entity_has_trait(creature, TRAIT_IMMOVABLE))
        slide(world, creature, heading, motion == MOTION_PUSHED);
}

void footing_wait(World *world, Entity *creature) {
    const TerrainDef *terrain = ground_terrain(world, creature->physics.cell);
    if (terrain->on_wait.count && terrain_touches(world, terrain, creature))
        cast_apply_to(ground_cast(world, terrain, creature->physics.cell), terrain->on_wait, creature);
}
