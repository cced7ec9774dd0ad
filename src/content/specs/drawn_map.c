#include "content/specs/drawn_map.h"

#include <string.h>

#include "content/reader/records.h"
#include "content/specs/placements.h"

static const char PLAIN_GLYPHS[] = {GLYPH_WALL, GLYPH_FLOOR, GLYPH_PATH,   GLYPH_LIQUID, GLYPH_PATCH,
                                    GLYPH_DARK, GLYPH_START, GLYPH_PORTAL, GLYPH_BOSS,   '\0'};

static bool is_good_glyph(Loader *loader, const HoconField *field) {
    uint8_t glyph = (uint8_t)field->key[0];
    if (field->key_length != 1 || glyph <= ' ' || glyph >= GLYPH_LIMIT) {
        loader_error(loader, field->origin, "'%s' cannot be in a legend: a glyph is one letter, digit or sign of ASCII",
                     field->key);
    } else if (strchr(PLAIN_GLYPHS, glyph)) {
        loader_error(loader, field->origin, "'%s' cannot be in a legend: %s have meanings of their own", field->key,
                     PLAIN_GLYPHS);
    } else {
        return true;
    }
    return false;
}

static const PlacementList *read_legend(Loader *loader, const HoconValue *value) {
    size_t size = GLYPH_LIMIT * sizeof(PlacementList);
    if (!value || !loader_expect(loader, "legend", value, HOCON_OBJECT) ||
        !loader_can_afford(loader, size, value->origin))
        return NULL;
    PlacementList *legend = arena_alloc(&loader->defs->arena, size);
    size_t outer = loader_enter(loader, "legend");
    for (const HoconField *field = value->fields; field < value->fields + value->count; field++)
        if (field->value->type != HOCON_NULL && is_good_glyph(loader, field))
            placements_read_glyph(loader, field, &legend[(uint8_t)field->key[0]]);
    buffer_truncate(&loader->path, outer);
    return legend;
}

static bool is_known(const PlacementList *legend, uint8_t glyph) {
    return glyph && glyph < GLYPH_LIMIT && (strchr(PLAIN_GLYPHS, glyph) || (legend && legend[glyph].items));
}

static bool is_good_row(Loader *loader, const HoconValue *row, int32_t width, const PlacementList *legend) {
    if (row->type != HOCON_STRING) {
        loader_wrong_value(loader, "map", "a list of rows in quotes", row);
        return false;
    }
    int32_t good = 0;
    while (good < row->count && is_known(legend, (uint8_t)row->text[good])) good++;
    if (good < row->count) {
        loader_error(loader, row->origin,
                     "the map has an unknown character at x = %d; use # for wall, . for floor, and , ~ : for path, "
                     "liquid and dark floor, or give it a meaning in 'legend'",
                     good);
    } else if (row->count < 1 || row->count > MAP_SIDE_LIMIT) {
        loader_error(loader, row->origin, "a row of the map must be 1 to %d cells long, but this one has %d",
                     MAP_SIDE_LIMIT, row->count);
    } else if (width && row->count != width) {
        loader_error(loader, row->origin, "this row of the map has %d cells, but the first has %d", row->count, width);
    } else {
        return true;
    }
    return false;
}

void drawn_map_read(Loader *loader, const HoconValue *owner, DrawnMap *map) {
    const HoconValue *value = loader_given(owner, "map");
    const PlacementList *legend = read_legend(loader, loader_given(owner, "legend"));
    if (!value || !loader_expect(loader, "map", value, HOCON_ARRAY)) return;
    if (value->count < 1 || value->count > MAP_SIDE_LIMIT) {
        loader_error(loader, value->origin, "the map must have 1 to %d rows, but it has %d", MAP_SIDE_LIMIT,
                     value->count);
        return;
    }
    const char **rows = ARENA_NEW(&loader->defs->arena, const char *, value->count);
    int32_t width = 0, good_rows = 0;
    for (int32_t y = 0; y < value->count; y++) {
        if (!is_good_row(loader, value->items[y], width, legend)) continue;
        rows[good_rows++] = arena_text(&loader->defs->arena, value->items[y]->text);
        width = value->items[y]->count;
    }
    if (good_rows == value->count) *map = (DrawnMap){width, good_rows, rows, legend};
}

Origin drawn_map_origin(const HoconValue *owner, Cell cell) {
    return loader_given(owner, "map")->items[cell.y]->origin;
}

bool drawn_map_has_wall(const Defs *defs, const DrawnMap *map, Cell cell) {
    return map->rows[cell.y][cell.x] == GLYPH_WALL || defs_terrain(defs, drawn_terrain(map, cell))->wall;
}

DrawnMap drawn_map_with_margin(Loader *loader, const DrawnMap *map) {
    int32_t width = map->width + 2, height = map->height + 2;
    const char **rows = ARENA_NEW(&loader->defs->arena, const char *, height);
    for (int32_t y = 0; y < height; y++) {
        char *row = memset(ARENA_NEW(&loader->defs->arena, char, width + 1), GLYPH_FLOOR, (size_t)width);
        if (y > 0 && y <= map->height) memcpy(row + 1, map->rows[y - 1], (size_t)map->width);
        rows[y] = row;
    }
    return (DrawnMap){width, height, rows, map->legend};
}
