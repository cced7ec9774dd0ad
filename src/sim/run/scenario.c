#include "sim/run/scenario.h"

#include "sim/mapgen/placing.h"
#include "sim/mapgen/stamp.h"

void scenario_lay_map(World *world, const ScenarioDef *scenario) {
    const DrawnMap *map = &scenario->map;
    const RegionDef *region = defs_region(world->defs, scenario->region);
    world->floor = (Floor){.number = 1, .region = scenario->region, .task.kind = scenario->task};
    grid_reset(&world->grid, map->width, map->height, defs_terrain(world->defs, region->floor));
    stamp_lay(world, (Stamp){.map = map, .room = scenario->room},
              scenario->unexplored ? TILE_LIT : TILE_LIT | TILE_SEEN);
    for (int32_t i = 0; i < scenario->place.count; i++)
        placement_lay(world, &scenario->place.items[i], scenario->place.items[i].at, DIRECTION_NONE);
    grid_place(world, world_knight(world), world_hero(world)->at);
    stamp_furnish(world, (Stamp){.map = map});
}

void scenario_place_all(World *world, const ScenarioDef *scenario) {
    for (int32_t i = 0; i < scenario->place.count; i++)
        placement_make(world, &scenario->place.items[i], scenario->place.items[i].at);
}
