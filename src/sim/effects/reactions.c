#include "sim/effects/reactions.h"

#include <string.h>

#include "sim/stats/creature.h"

Cast ground_cast(World *world, const TerrainDef *terrain, Cell cell) {
    return (Cast){.world = world,
                  .side = SIDE_WILD,
                  .terrain = terrain->head.ref,
                  .element = terrain->element,
                  .origin = cell,
                  .aim = {DIRECTION_EAST, cell}};
}

void ground_afflict(Cast cast, OpList actions, Cell cell) {
    World *world = cast.world;
    if (!actions.count || !grid_tile(&world->grid, cell)->roles) return;
    const TerrainDef *terrain = defs_terrain(world->defs, cast.terrain);
    cast_gather_at(&cast, cell);
    for (int32_t i = 0; i < cast.targets.count; i++) {
        Entity *creature = world->scratch.targets[cast.targets.first + i];
        if (terrain_touches(world, terrain, creature)) cast_apply_to(cast, actions, creature);
    }
    cast_release(&cast);
}

void obstacle_remove(World *world, Entity *obstacle, Actor by) {
    event_emit(world, EVENT_VANISHED, obstacle)->by = by;
    entity_retire(world, obstacle);
}

static Event *announce(World *world, EventType type, Strike cause) {
    Event *event = event_emit(world, type, NULL);
    event->by = cause.by;
    event->from = cause.from;
    event->to = cause.cell;
    return event;
}

static bool blocks(const TerrainDef *terrain) {
    return terrain->wall || terrain->chasm;
}

bool ground_change(World *world, GroundChange change, Strike cause) {
    Cell cell = cause.cell;
    const TerrainDef *was = ground_terrain(world, cell);
    const TerrainDef *now = defs_terrain(world->defs, ground_outcome(world, cell, change));
    bool newly_blocks = blocks(now) && !blocks(was), buries = now->wall && grid_tile(&world->grid, cell)->roles;
    if (buries || (newly_blocks && !passage_allows_blocking(world, cell))) return false;
    Ref was_under = ground_under(world, cell);
    ground_set(world, cell, change);
    if (now != was)
        announce(world, EVENT_GROUND_CHANGED, cause)->ground_changed =
            (GroundChangedEvent){was->head.ref, now->head.ref, was_under, ground_under(world, cell), cause.element};
    return true;
}

/* Notes the strike, and returns whether it is not the same as the cell's last. */
static bool is_fresh_strike(World *world, Cell cell, Ref element) {
    Scratch *scratch = &world->scratch;
    int32_t missing = grid_tile_count(&world->grid) - arrcount(scratch->strikes);
    if (missing > 0) memset(arraddnptr(scratch->strikes, (size_t)missing), 0, (size_t)missing * sizeof(uint64_t));
    uint64_t *last = &scratch->strikes[grid_index(&world->grid, cell)];
    uint64_t stamp = scratch->command * (ELEMENT_LIMIT + 1) + (uint64_t)element;
    if (*last == stamp) return false;
    *last = stamp;
    return true;
}

static void react(World *world, Strike strike) {
    const Reaction *reaction = ground_reaction(world, strike.cell, strike.element);
    if (!reaction) return; /* an earlier cell of its chain has changed it */
    const TerrainDef *terrain = ground_terrain(world, strike.cell);
    bool is_of_terrain = reaction == terrain->reactions.to[strike.element];
    Entity *prop = is_of_terrain ? NULL : world_first_at(world, strike.cell, ROLE_OBSTACLE);
    if (prop) obstacle_remove(world, prop, strike.by);

    if (reaction->becomes || reaction->uncovers)
        ground_change(world, (GroundChange){reaction->becomes, reaction->leaves, reaction->turns}, strike);
    else if (reaction->actions.count || reaction->splash)
        announce(world, EVENT_GROUND_REACTED, strike)->ground_reacted =
            (GroundReactedEvent){terrain->head.ref, strike.element};

    Cast cast = prop ? cast_from(world, prop) : ground_cast(world, terrain, strike.cell);
    cast.element = strike.element;
    ground_afflict(cast, reaction->actions, strike.cell);
    if (prop) cast_ability_unaimed(cast, reaction->burst);
    if (!reaction->splash) return;
    EACH_DIRECTION (direction)
        ground_strike(world,
                      (Strike){reaction->splash, cell_step(strike.cell, direction), strike.cell, strike.by, false});
}

/* Pushes the cells of a chain on the scratch stack, nearest first, each after the cell that it comes from. */
static void gather_chain(World *world, Strike strike, int32_t reach) {
    Cell **cells = &world->scratch.cells;
    int32_t next = arrcount(*cells);
    arrput(*cells, strike.from);
    arrput(*cells, strike.cell);
    for (int32_t steps = 0; steps < reach && next < arrcount(*cells); steps++) {
        for (int32_t end = arrcount(*cells); next < end; next += 2) {
            Cell from = (*cells)[next + 1];
            EACH_DIRECTION (direction) {
                Cell cell = cell_step(from, direction);
                const Reaction *reaction = ground_reaction(world, cell, strike.element);
                if (!reaction || !reaction->chain || !is_fresh_strike(world, cell, strike.element)) continue;
                arrput(*cells, from);
                arrput(*cells, cell);
            }
        }
    }
}

void ground_strike(World *world, Strike strike) {
    Scratch *scratch = &world->scratch;
    const Reaction *reaction = strike.element ? ground_reaction(world, strike.cell, strike.element) : NULL;
    if (!reaction || (reaction->direct && strike.is_spread) || scratch->depth >= CAST_DEPTH_LIMIT) return;
    /* Spreading is bounded by the map; whatever content sets off is bounded by the command's fuel. */
    if ((!strike.is_spread && scratch->fuel <= 0) || !is_fresh_strike(world, strike.cell, strike.element)) return;
    int32_t first = arrcount(scratch->cells);
    gather_chain(world, strike, reaction->chain);
    int32_t end = arrcount(scratch->cells);
    scratch->depth++;
    for (int32_t i = first; i < end; i += 2) {
        strike.from = scratch->cells[i];
        strike.cell = scratch->cells[i + 1];
        react(world, strike);
    }
    scratch->depth--;
    if (!strike.is_spread) scratch->fuel -= (end - first) / 2;
    arrsetlen(scratch->cells, (size_t)first);
}

void ground_strike_for(const Cast *cast, Cell cell) {
    if (cast->element && !cast_is_the_grounds_own(cast))
        ground_strike(cast->world, (Strike){cast->element, cell, cast->origin, cast->by, false});
}

void ground_strike_shape(const Cast *cast) {
    const World *world = cast->world;
    bool is_blast = defs_ability(world->defs, cast->ability)->shape == SHAPE_BLAST;
    for (int32_t i = 0; cast->element && i < cast->cells.count; i++) {
        Cell cell = world->scratch.cells[cast->cells.first + i];
        ground_strike_for(cast, cell);
        EACH_DIRECTION (direction) {
            Cell beside = cell_step(cell, direction);
            bool is_met = is_blast || direction == cell_direction(cast->origin, cell);
            if (is_met && grid_is(&world->grid, beside, TILE_WALL)) ground_strike_for(cast, beside);
        }
    }
}
