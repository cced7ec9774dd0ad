#include "sim/world/ground.h"

#include <string.h>

#include "sim/world/world.h"

const TerrainDef *ground_terrain(const World *world, Cell cell) {
    return defs_terrain(world->defs, grid_tile(&world->grid, cell)->terrain);
}

/* From 1; 0 if the cell is not listed. */
static int32_t place_of(const World *world, Cell cell) {
    return arrcount(world->ground.places) ? world->ground.places[grid_index(&world->grid, cell)] : 0;
}

static Ref region_floor(const World *world) {
    return defs_region(world->defs, world->floor.region)->floor;
}

Ref ground_under(const World *world, Cell cell) {
    if (!ground_terrain(world, cell)->cover) return 0;
    int32_t place = place_of(world, cell);
    Ref under = place ? world->ground.cells[place - 1].under : 0;
    return under ? under : region_floor(world);
}

int32_t ground_turns_left(const World *world, Cell cell) {
    int32_t place = place_of(world, cell);
    return place ? world->ground.cells[place - 1].turns_left : 0;
}

bool terrain_touches(const World *world, const TerrainDef *terrain, const Entity *creature) {
    bool flies = creature->role == ROLE_ENEMY && defs_enemy(world->defs, creature->kind)->flies;
    return !(terrain->low && flies) && !(creature->status.traits & terrain->spares);
}

const Reaction *ground_reaction(const World *world, Cell cell, Ref element) {
    const Entity *obstacle = world_first_at(world, cell, ROLE_OBSTACLE);
    const Reaction *own = obstacle ? defs_prop(world->defs, obstacle->kind)->reactions.to[element] : NULL;
    return own ? own : ground_terrain(world, cell)->reactions.to[element];
}

bool ground_absorbs(const World *world, Cell cell, Ref element) {
    const Reaction *reaction = element ? ground_terrain(world, cell)->reactions.to[element] : NULL;
    return reaction && reaction->absorbs;
}

static void index_the_map(World *world) {
    Ground *ground = &world->ground;
    if (arrcount(ground->places)) return;
    size_t count = (size_t)grid_tile_count(&world->grid);
    memset(arraddnptr(ground->places, count), 0, count * sizeof *ground->places);
}

static void list_cell(World *world, GroundCell listed) {
    index_the_map(world);
    arrput(world->ground.cells, listed);
    world->ground.places[grid_index(&world->grid, listed.cell)] = arrcount(world->ground.cells);
}

static bool is_worth_listing(const World *world, const GroundCell *listed) {
    return listed->under || listed->turns_left || ground_terrain(world, listed->cell)->spreads;
}

/* The terrain under any cover. */
static Ref bare_terrain(const World *world, Cell cell) {
    Ref under = ground_under(world, cell);
    return under ? under : ground_terrain(world, cell)->head.ref;
}

Ref ground_outcome(const World *world, Cell cell, GroundChange change) {
    return change.terrain ? change.terrain : bare_terrain(world, cell);
}

void ground_set(World *world, Cell cell, GroundChange change) {
    const TerrainDef *terrain = defs_terrain(world->defs, ground_outcome(world, cell, change));
    GroundCell listed = {cell, .turns_left = change.turns ? change.turns : terrain->lasts, .is_new = true};
    if (terrain->cover) listed.under = change.under ? change.under : bare_terrain(world, cell);
    /* A cover that replaces a wall must not bring the wall back when it goes. */
    if (listed.under == region_floor(world) || defs_terrain(world->defs, listed.under)->wall) listed.under = 0;
    grid_set_terrain(&world->grid, cell, terrain);
    world->ground.has_changed = true;

    int32_t place = place_of(world, cell);
    if (place)
        world->ground.cells[place - 1] = listed;
    else if (is_worth_listing(world, &listed))
        list_cell(world, listed);
}

void ground_settle(World *world) {
    Ground *ground = &world->ground;
    if (!ground->has_changed) return;
    ground->has_changed = false;
    int32_t kept = 0;
    for (int32_t i = 0; i < arrcount(ground->cells); i++) {
        GroundCell listed = ground->cells[i];
        bool stays = !listed.is_new || is_worth_listing(world, &listed);
        listed.is_new = false;
        if (stays) ground->cells[kept++] = listed;
        ground->places[grid_index(&world->grid, listed.cell)] = stays ? kept : 0;
    }
    arrsetlen(ground->cells, (size_t)kept);
    if (!kept) arrclear(ground->places);
}

void ground_clear(Ground *ground) {
    arrclear(ground->cells);
    arrclear(ground->places);
}

void ground_start(World *world) {
    for (int32_t y = 0; y < world->grid.height; y++) {
        for (int32_t x = 0; x < world->grid.width; x++) {
            GroundCell listed = {{x, y}, .turns_left = ground_terrain(world, (Cell){x, y})->lasts};
            if (!place_of(world, listed.cell) && is_worth_listing(world, &listed)) list_cell(world, listed);
        }
    }
}

const char *ground_restore(World *world, const void **culprit) {
    Ground *ground = &world->ground;
    for (int32_t i = 0; i < arrcount(ground->cells); i++) {
        Cell cell = ground->cells[i].cell;
        const TerrainDef *under = defs_terrain(world->defs, ground->cells[i].under);
        *culprit = &ground->cells[i];
        if (!grid_contains(&world->grid, cell) || place_of(world, cell))
            return "a cell of the ground is off the map, or is listed twice";
        if (under->wall || under->cover) return "a wall or a cover lies under a cover";
        index_the_map(world);
        ground->places[grid_index(&world->grid, cell)] = i + 1;
    }
    /* Content may have been reloaded, so that a cell which was plain now has a timer or spreads. */
    ground_start(world);
    return NULL;
}

void ground_free(Ground *ground) {
    arrfree(ground->cells);
    arrfree(ground->places);
}
