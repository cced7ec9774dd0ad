#include "defs/room.h"

#include <string.h>

Ref drawn_terrain(const DrawnMap *map, Cell cell) {
    PlacementList placements = drawn_placements(map, cell);
    Ref terrain = 0;
    for (int32_t i = 0; i < placements.count; i++)
        if (placements.items[i].terrain) terrain = placements.items[i].terrain;
    return terrain;
}

bool drawn_find(const DrawnMap *map, Glyph glyph, Cell *found) {
    for (int32_t y = 0; y < map->height; y++) {
        const char *at = strchr(map->rows[y], (int)glyph);
        if (!at) continue;
        *found = (Cell){(int32_t)(at - map->rows[y]), y};
        return true;
    }
    return false;
}

int32_t drawn_count(const DrawnMap *map, Glyph glyph) {
    int32_t count = 0;
    for (int32_t y = 0; y < map->height; y++)
        for (int32_t x = 0; x < map->width; x++) count += map->rows[y][x] == (char)glyph;
    return count;
}
