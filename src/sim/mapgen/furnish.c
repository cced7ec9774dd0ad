#include "sim/mapgen/furnish.h"

#include "sim/effects/roster.h"
#include "sim/effects/spawn.h"
#include "sim/items/loot.h"
#include "sim/mapgen/features.h"
#include "sim/mapgen/scatter.h"
#include "sim/progress/road.h"
#include "sim/stats/creature.h"

/* Distances, in steps from the start or in cells round a thing. */
enum { START_CLEARANCE = 1, ARENA_CLEARANCE = 4, ARENA_REACH = 6, SAFE_STEPS = 4 };
enum { DOODAD_STEPS = 3, FIRST_DOODAD_STEPS = 7, DOODAD_MOST_STEPS = 26, CHEST_STEPS = 8, CHESTS_APART = 5 };
enum { PORTAL_REMOTENESS = 60, PORTAL_PAIR_REACH = 6, PORTALS_APART = 2 };

enum { DENSITY_CELLS = 1000, COUNT_LIMIT = 200, LARGEST_CLUMP = 4, PACK_COST = 5 };

typedef struct Furnisher {
    World *world;
    const FloorDef *floor;
    const RegionDef *region;
    const LocationDef *location;
    Layout *layout;
    Spots spots;
} Furnisher;

static int32_t roll_count(Furnisher *furnisher, const Formula *formula, int32_t extra) {
    int32_t rolled = formula_roll(formula, &(Scope){.world = furnisher->world}, furnisher->layout->rng);
    return int_clamp(int_add(rolled, extra), 0, COUNT_LIMIT);
}

static int32_t count_at_density(const Furnisher *furnisher, int32_t density) {
    return furnisher->layout->open_cells * density / DENSITY_CELLS;
}

/* Where the best kind of spot is not to be had, as on a tiny map, any will do. */
static bool take_fixture(Furnisher *furnisher, SpotDesc best, Cell *cell) {
    best.use = SPOT_FIXTURE;
    return spots_take(&furnisher->spots, best, cell) ||
           spots_take(&furnisher->spots, (SpotDesc){.use = SPOT_FIXTURE, .least_steps = best.least_steps}, cell) ||
           spots_take(&furnisher->spots, (SpotDesc){.use = SPOT_FIXTURE}, cell);
}

static void place_knight(Furnisher *furnisher) {
    World *world = furnisher->world;
    Cell start = furnisher->layout->start, behind = cell_step(start, DIRECTION_WEST);
    grid_place(world, world_knight(world), start);
    spots_keep_clear(&furnisher->spots, area_around(start, 0, 0));
    int32_t hive_hp = world_mode(world)->hive_hp;
    SpotDesc beside = {.use = SPOT_FIXTURE};
    if (hive_hp &&
        (spots_take_at(&furnisher->spots, beside, behind) || spots_take(&furnisher->spots, beside, &behind))) {
        spawn_hive(world, hive_hp, behind);
    }
    spots_keep_clear(&furnisher->spots, area_around(start, START_CLEARANCE, START_CLEARANCE));
}

static void spawn_sleeper(World *world, Ref kind, Cell cell) {
    creature_set_awake(world, spawn_enemy(world, kind, cell), false);
}

static void place_boss(Furnisher *furnisher) {
    if (!furnisher->floor->boss) return;
    Cell arena = furnisher->layout->arena;
    spots_keep_clear(&furnisher->spots, area_around(arena, ARENA_CLEARANCE, ARENA_CLEARANCE));
    if (spawn_has_room(furnisher->world, furnisher->floor->boss, arena)) {
        spawn_sleeper(furnisher->world, furnisher->floor->boss, arena);
    }
}

/* The next of the floor's portals, from `*index` on, when `wanted` are still to be chosen. This is selection
 * sampling: each set of locations is as likely as any other. */
static Ref choose_location(Rng *rng, const FloorDef *floor, int32_t wanted, int32_t *index) {
    while (rng_below(rng, floor->portals.count - *index) >= wanted) ++*index;
    return floor->portals.items[(*index)++];
}

static void raise_portal(World *world, const FloorDef *floor, Ref location, Cell cell) {
    Ref own = defs_location(world->defs, location)->dialogue;
    spawn_portal(world, location, own ? own : floor->dialogue, floor->opens_after, cell);
}

/* The portals stand together, so that the choice is between where they lead and not how far off they are. */
static void place_portals(Furnisher *furnisher) {
    const FloorDef *floor = furnisher->floor;
    Layout *layout = furnisher->layout;
    SpotDesc spot = {.least_steps = int_percent(layout->most_steps, PORTAL_REMOTENESS),
                     .near = layout->arena,
                     .within = floor->boss ? ARENA_REACH : 0,
                     .apart = PORTALS_APART,
                     .roomy = true,
                     .dry = true};
    for (int32_t wanted = int_min(floor->exits, floor->portals.count), index = 0; wanted > 0; wanted--) {
        Ref location = choose_location(layout->rng, floor, wanted, &index);
        Cell cell;
        if (!take_fixture(furnisher, spot, &cell)) return;
        raise_portal(furnisher->world, floor, location, cell);
        spot.near = cell;
        spot.within = PORTAL_PAIR_REACH;
    }
}

static bool room_has_prop(const RoomDef *room, Ref prop) {
    Area area = stamp_area((Stamp){.map = &room->map});
    EACH_CELL_OF (cell, area) {
        PlacementList placements = drawn_placements(&room->map, cell);
        for (int32_t i = 0; i < placements.count; i++)
            if (placements.items[i].type == PLACE_OBSTACLE && placements.items[i].kind == prop) return true;
    }
    return false;
}

static bool stands_on_a_drawn_floor(const World *world, Ref prop) {
    const ModeDef *mode = world_mode(world);
    for (int32_t i = 0; i < mode->floors.count; i++) {
        const RoomDef *room = furnish_drawn_room(world->defs, road_floor(world, i + 1, 0));
        if (room && room_has_prop(room, prop)) return true;
    }
    return false;
}

/* The region's doodads are dealt in turn over its generated floors, so that a run meets each once. */
static void place_doodads(Furnisher *furnisher) {
    World *world = furnisher->world;
    const ModeDef *mode = world_mode(world);
    int32_t floors = 0, earlier = 0, dealt = 0;
    for (int32_t i = 0; i < mode->floors.count; i++) {
        const FloorDef *floor = road_floor(world, i + 1, 0);
        if (floor->region != furnisher->floor->region || furnish_drawn_room(world->defs, floor)) continue;
        floors++;
        earlier += i + 1 < world->floor.number;
    }
    SpotDesc spot = {.least_steps = DOODAD_STEPS, .apart = 2, .roomy = true, .dry = true, .off_path = true};
    for (int32_t i = 0; i < furnisher->region->doodads.count; i++) {
        Ref doodad = furnisher->region->doodads.items[i];
        if (stands_on_a_drawn_floor(world, doodad) || dealt++ % int_max(1, floors) != earlier) continue;
        spot.most_steps = dealt <= floors ? FIRST_DOODAD_STEPS : DOODAD_MOST_STEPS;
        Cell cell;
        if (take_fixture(furnisher, spot, &cell)) spawn_obstacle(world, doodad, cell);
    }
}

static void place_chests(Furnisher *furnisher) {
    Ref loot = furnisher->location->chest_loot ? furnisher->location->chest_loot : furnisher->region->chest_loot;
    SpotDesc spot = {.least_steps = CHEST_STEPS, .apart = CHESTS_APART, .by_wall = true, .dry = true, .off_path = true};
    for (int32_t left = roll_count(furnisher, &furnisher->region->chests, furnisher->location->extra_chests); left > 0;
         left--) {
        Cell cell;
        if (!take_fixture(furnisher, spot, &cell)) return;
        Entity *chest = spawn_chest(furnisher->world, cell);
        if (loot) loot_give(furnisher->world, loot, (ItemPlace){.holder = chest, .cell = cell}, false);
    }
}

static void place_items(Furnisher *furnisher) {
    if (!furnisher->region->floor_loot) return;
    SpotDesc spot = {.use = SPOT_WALKED, .least_steps = SAFE_STEPS, .dry = true};
    int32_t count = roll_count(furnisher, &furnisher->region->items, furnisher->location->extra_items);
    Cell cell;
    for (int32_t i = 0; i < count && spots_take(&furnisher->spots, spot, &cell); i++) {
        loot_give(furnisher->world, furnisher->region->floor_loot, (ItemPlace){.cell = cell}, false);
    }
}

static void place_packs(Furnisher *furnisher) {
    int32_t count = roll_count(furnisher, &furnisher->region->packs, furnisher->location->extra_packs);
    World *world = furnisher->world;
    SpotDesc spot = {.use = SPOT_WALKED, .least_steps = SLEEPER_STEPS};
    for (int32_t i = 0; i < count; i++)
        features_place_pack(world, &furnisher->spots, spot, roster_pick_sleeper(world, furnisher->layout->rng),
                            PACK_COST + world->floor.number);
}

/* In short hedges, which shape a fight more than lone bushes do. */
static void place_obstacles(Furnisher *furnisher) {
    if (!furnisher->region->obstacle) return;
    Rng *rng = furnisher->layout->rng;
    SpotDesc spot = {.use = SPOT_BLOCKED, .least_steps = 2, .off_path = true, .dry = true};
    int32_t left = count_at_density(furnisher, furnisher->region->obstacles);
    Cell cell;
    while (left > 0 && spots_take(&furnisher->spots, spot, &cell)) {
        Direction along = (Direction)rng_between(rng, DIRECTION_NORTH, DIRECTION_WEST);
        int32_t length = rng_between(rng, 1, LARGEST_CLUMP);
        do {
            spawn_obstacle(furnisher->world, furnisher->region->obstacle, cell);
            cell = cell_step(cell, along);
            left--;
        } while (--length && left && spots_take_at(&furnisher->spots, spot, cell));
    }
}

static void place_hazards(Furnisher *furnisher, Ref kind, int32_t density, SpotDesc spot) {
    Cell cell;
    for (int32_t left = kind ? count_at_density(furnisher, density) : 0; left > 0; left--) {
        if (!spots_take(&furnisher->spots, spot, &cell)) return;
        spawn_hazard(furnisher->world, kind, furnisher->world->floor.number, cell);
    }
}

void furnish_floor(World *world, const FloorDef *floor, Layout *layout, const Stamp *rooms) {
    const RegionDef *region = defs_region(world->defs, floor->region);
    Furnisher furnisher = {
        world, floor, region, defs_location(world->defs, world->floor.location), layout, spots_begin(layout)};
    place_knight(&furnisher);
    for (int32_t i = 0; i < arrcount(rooms); i++) {
        spots_keep_clear(&furnisher.spots, area_grown(stamp_area(rooms[i]), 1));
        stamp_furnish(world, rooms[i]);
    }
    place_boss(&furnisher);
    place_portals(&furnisher);
    features_place(world, &furnisher.spots, defs_task(world->defs, world->floor.task.kind)->sites);
    features_place(world, &furnisher.spots, floor->features);
    place_doodads(&furnisher);
    place_chests(&furnisher);
    place_items(&furnisher);
    place_packs(&furnisher);
    for (int32_t i = 0; i < region->scatter.count; i++) {
        const Scatter *scatter = &region->scatter.items[i];
        scatter_patches(world, &furnisher.spots, scatter, count_at_density(&furnisher, scatter->patches));
    }
    place_obstacles(&furnisher);
    place_hazards(&furnisher, region->hazard, region->hazards,
                  (SpotDesc){.use = SPOT_BLOCKED, .least_steps = SAFE_STEPS, .dry = true, .off_path = true});
    place_hazards(&furnisher, region->ornament, region->ornaments,
                  (SpotDesc){.use = SPOT_WALKED, .by_wall = true, .dry = true, .off_path = true});
    spots_free(&furnisher.spots);
}

const RoomDef *furnish_drawn_room(const Defs *defs, const FloorDef *floor) {
    return floor->room && !defs_room(defs, floor->room)->head.left_out ? defs_room(defs, floor->room) : NULL;
}

/* The mode's hive stands on the first open side of the start, from the west round, unless the room has drawn one. */
static void place_drawn_hive(World *world, Cell start) {
    int32_t hp = world_mode(world)->hive_hp;
    for (int32_t quarters = 0; hp && quarters < 4 && !world_entity(world, world->hive); quarters++) {
        Cell cell = cell_step(start, direction_turn(DIRECTION_WEST, quarters));
        if (grid_is_open(&world->grid, cell) && !grid_tile(&world->grid, cell)->roles) spawn_hive(world, hp, cell);
    }
}

void furnish_drawn_floor(World *world, const FloorDef *floor) {
    const DrawnMap *map = &defs_room(world->defs, floor->room)->map;
    Cell start = {0}, lair;
    drawn_find(map, GLYPH_START, &start);
    grid_place(world, world_knight(world), start);
    stamp_furnish(world, (Stamp){.map = map});
    place_drawn_hive(world, start);
    if (floor->boss && drawn_find(map, GLYPH_BOSS, &lair)) spawn_sleeper(world, floor->boss, lair);

    int32_t wanted = int_min(floor->exits, floor->portals.count), index = 0;
    Area area = stamp_area((Stamp){.map = map});
    EACH_CELL_OF (cell, area) {
        if (!wanted || map->rows[cell.y][cell.x] != GLYPH_PORTAL) continue;
        raise_portal(world, floor, choose_location(&world->map_rng, floor, wanted--, &index), cell);
    }
}
