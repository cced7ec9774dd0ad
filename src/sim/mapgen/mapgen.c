#include "sim/mapgen/mapgen.h"

#include "sim/mapgen/furnish.h"
#include "sim/mapgen/generators.h"

typedef struct Generator {
    const char *name;
    void (*carve)(Layout *layout);
} Generator;

static const Generator GENERATORS[] = {
    {"clearings", generate_clearings}, {"rooms", generate_rooms}, {"marsh", generate_marsh},
    {"machinery", generate_machinery}, {"lane", generate_lane},
};

const char *mapgen_name(int32_t generator) {
    return generator >= 0 && generator < COUNT_OF(GENERATORS) ? GENERATORS[generator].name : NULL;
}

static void lay_terrain(World *world, const RegionDef *region, const Layout *layout) {
    const Ref terrains[LAND_COUNT] = {
        [LAND_WALL] = region->wall,     [LAND_FLOOR] = region->floor,  [LAND_PATCH] = region->patch,
        [LAND_LIQUID] = region->liquid, [LAND_DEPTHS] = region->patch, [LAND_PATH] = region->path,
    };
    bool all_dark = defs_location(world->defs, world->floor.location)->dark;
    grid_reset(&world->grid, layout->width, layout->height, defs_terrain(world->defs, region->wall));
    Area map = area_grown(layout->inside, 1);
    EACH_CELL_OF (cell, map) {
        const LayoutCell *planned = &layout->cells[layout_index(layout, cell)];
        Ref terrain = terrains[planned->land] ? terrains[planned->land] : region->floor;
        if (planned->land != LAND_WALL) grid_set_terrain(&world->grid, cell, defs_terrain(world->defs, terrain));
        if (!all_dark && !planned->dark) grid_mark(&world->grid, cell, TILE_LIT);
    }
}

void mapgen_build(World *world, const FloorDef *floor) {
    const RegionDef *region = defs_region(world->defs, floor->region);
    Layout layout = {.rng = &world->map_rng,
                     .width = region->width,
                     .height = region->height,
                     .dark_rooms = region->dark,
                     .has_arena = floor->boss != 0};
    layout_begin(&layout);
    GENERATORS[region->generator].carve(&layout);
    layout_finish(&layout);
    lay_terrain(world, region, &layout);
    furnish_floor(world, floor, &layout);
    layout_free(&layout);
}
