#include "sim/mapgen/stamp.h"

#include "sim/mapgen/placing.h"

static Area drawn_area(const DrawnMap *map) {
    return (Area){0, 0, map->width - 1, map->height - 1};
}

Area stamp_area(Stamp stamp) {
    bool is_on_its_side = stamp.quarters % 2;
    int32_t width = is_on_its_side ? stamp.map->height : stamp.map->width;
    int32_t height = is_on_its_side ? stamp.map->width : stamp.map->height;
    return (Area){stamp.corner.x, stamp.corner.y, stamp.corner.x + width - 1, stamp.corner.y + height - 1};
}

static Cell cell_on_floor(Stamp stamp, Cell drawn) {
    int32_t width = stamp.map->width, height = stamp.map->height;
    if (stamp.is_mirrored) drawn.x = width - 1 - drawn.x;
    for (int32_t i = 0; i < stamp.quarters; i++) {
        drawn = (Cell){(i % 2 ? width : height) - 1 - drawn.y, drawn.x};
    }
    return (Cell){stamp.corner.x + drawn.x, stamp.corner.y + drawn.y};
}

static Direction direction_on_floor(Stamp stamp, Direction drawn) {
    bool flips = stamp.is_mirrored && (drawn == DIRECTION_EAST || drawn == DIRECTION_WEST);
    return direction_turn(drawn, stamp.quarters + (flips ? 2 : 0));
}

static Ref terrain_of_glyph(const RegionDef *region, char glyph) {
    switch (glyph) {
    case GLYPH_WALL: return region->wall;
    case GLYPH_PATH: return region->path;
    case GLYPH_LIQUID: return region->liquid;
    case GLYPH_PATCH: return region->patch;
    default: return region->floor;
    }
}

static Direction current_on_floor(const World *world, Stamp stamp, Ref terrain) {
    return direction_on_floor(stamp, defs_terrain(world->defs, terrain)->carries);
}

void stamp_lay(World *world, Stamp stamp, uint32_t marks) {
    const RegionDef *region = defs_region(world->defs, world->floor.region);
    Area area = drawn_area(stamp.map);
    EACH_CELL_OF (drawn, area) {
        Cell cell = cell_on_floor(stamp, drawn);
        char glyph = stamp.map->rows[drawn.y][drawn.x];
        Ref terrain = terrain_of_glyph(region, glyph);
        terrain = terrain_running(world->defs, terrain, current_on_floor(world, stamp, terrain));
        grid_set_terrain(&world->grid, cell, defs_terrain(world->defs, terrain));
        PlacementList placements = drawn_placements(stamp.map, drawn);
        for (int32_t i = 0; i < placements.count; i++) {
            Placement placement = placements.items[i];
            Direction under_runs = current_on_floor(world, stamp, placement.under);
            placement.under = terrain_running(world->defs, placement.under, under_runs);
            placement_lay(world, &placement, cell, current_on_floor(world, stamp, placement.terrain));
        }
        if (glyph != GLYPH_DARK) grid_mark(&world->grid, cell, marks);
    }
    Area laid = stamp_area(stamp);
    if (stamp.room) arrput(world->rooms, ((LaidRoom){stamp.room, {laid.left, laid.top}, {laid.right, laid.bottom}}));
}

void stamp_furnish(World *world, Stamp stamp) {
    Area area = drawn_area(stamp.map);
    EACH_CELL_OF (drawn, area) {
        PlacementList placements = drawn_placements(stamp.map, drawn);
        for (int32_t i = 0; i < placements.count; i++)
            placement_make(world, &placements.items[i], cell_on_floor(stamp, drawn));
    }
}
