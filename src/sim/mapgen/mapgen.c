#include "sim/mapgen/mapgen.h"

#include "sim/mapgen/deal.h"
#include "sim/mapgen/furnish.h"
#include "sim/mapgen/generators.h"

typedef struct Generator {
    const char *name;
    void (*carve)(Layout *layout);
    bool is_a_lane;
} Generator;

static const Generator GENERATORS[] = {
    {"clearings", .carve = generate_clearings},
    {"rooms", .carve = generate_rooms},
    {"marsh", .carve = generate_marsh},
    {"machinery", .carve = generate_machinery},
    {"lane", .carve = generate_lane, .is_a_lane = true},
    {"orchard", .carve = generate_orchard},
    {"terraces", .carve = generate_terraces},
};

const char *mapgen_name(int32_t generator) {
    return generator >= 0 && generator < COUNT_OF(GENERATORS) ? GENERATORS[generator].name : NULL;
}

bool mapgen_makes_a_lane(int32_t generator) {
    return GENERATORS[generator].is_a_lane;
}

static uint32_t light_of(const World *world) {
    return defs_location(world->defs, world->floor.location)->dark ? 0 : TILE_LIT;
}

static void lay_terrain(World *world, const RegionDef *region, const Layout *layout) {
    const Ref terrains[LAND_COUNT] = {
        [LAND_WALL] = region->wall,     [LAND_FLOOR] = region->floor,  [LAND_PATCH] = region->patch,
        [LAND_LIQUID] = region->liquid, [LAND_DEPTHS] = region->patch, [LAND_PATH] = region->path,
    };
    grid_reset(&world->grid, layout->width, layout->height, defs_terrain(world->defs, region->wall));
    Area map = area_grown(layout->inside, 1);
    EACH_CELL_OF (cell, map) {
        const LayoutCell *planned = &layout->cells[layout_index(layout, cell)];
        Ref terrain = terrains[planned->land] ? terrains[planned->land] : region->floor;
        if (planned->land != LAND_WALL) grid_set_terrain(&world->grid, cell, defs_terrain(world->defs, terrain));
        if (!planned->dark) grid_mark(&world->grid, cell, light_of(world));
    }
}

static void build_drawn(World *world, const FloorDef *floor, const RegionDef *region) {
    const DrawnMap *map = &defs_room(world->defs, floor->room)->map;
    grid_reset(&world->grid, map->width, map->height, defs_terrain(world->defs, region->floor));
    stamp_lay(world, (Stamp){.map = map, .room = floor->room}, light_of(world));
    furnish_drawn_floor(world, floor);
}

static void build_generated(World *world, const FloorDef *floor, const RegionDef *region) {
    Layout layout = {.rng = &world->map_rng,
                     .width = region->width,
                     .height = region->height,
                     .dark_rooms = region->dark,
                     .has_arena = floor->boss != 0};
    layout_begin(&layout);
    GENERATORS[region->generator].carve(&layout);
    layout_finish(&layout);
    Ref *rooms = deal_rooms(world, world->floor.number);
    Stamp *stamps = deal_places(world, rooms, &layout);
    lay_terrain(world, region, &layout);
    for (int32_t i = 0; i < arrcount(stamps); i++) stamp_lay(world, stamps[i], light_of(world));
    furnish_floor(world, floor, &layout, stamps);
    arrfree(stamps);
    arrfree(rooms);
    layout_free(&layout);
}

void mapgen_build(World *world, const FloorDef *floor) {
    const RegionDef *region = defs_region(world->defs, floor->region);
    if (furnish_drawn_room(world->defs, floor))
        build_drawn(world, floor, region);
    else
        build_generated(world, floor, region);
}
