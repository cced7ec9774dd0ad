#include <string.h>

#include "base/text/utf8.h"
#include "record/state/describe.h"
#include "record/state/snapshot.h"
#include "record/state/state_text.h"

/* Past the letters, symbols come from here on: accented letters. */
enum { FIRST_SPARE_SYMBOL = 0x100 };

typedef struct Legend {
    uint32_t symbols[TERRAIN_LIMIT + 1]; /* by Ref; 0 for terrain that is not on the map */
} Legend;

static bool is_taken(const Legend *legend, uint32_t symbol) {
    for (int32_t i = 0; i < COUNT_OF(legend->symbols); i++)
        if (legend->symbols[i] == symbol) return true;
    return false;
}

static uint32_t choose_symbol(const Legend *legend, const TerrainDef *terrain) {
    const char *likely = ".,:;abcdefgh";
    if (terrain->liquid) likely = "~=wxyz";
    if (terrain->wall) likely = "#%&WXYZ";
    for (; *likely; likely++)
        if (!is_taken(legend, (uint32_t)*likely)) return (uint32_t)*likely;
    return FIRST_SPARE_SYMBOL + (uint32_t)terrain->head.ref;
}

/* The region's own floor chooses first, so that it gets the dot. */
static void write_legend(const World *world, Legend *legend, Buffer *text) {
    const Grid *grid = &world->grid;
    bool is_used[TERRAIN_LIMIT + 1] = {0};
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        is_used[grid_tile(grid, (Cell){i % grid->width, i / grid->width})->terrain] = true;
    buffer_add_text(text, "    legend {\n");
    for (Ref i = 0; i <= TERRAIN_LIMIT; i++) {
        Ref ref = i ? i : defs_region(world->defs, world->floor.region)->floor;
        if (!is_used[ref] || legend->symbols[ref]) continue;
        const TerrainDef *terrain = defs_terrain(world->defs, ref);
        legend->symbols[ref] = choose_symbol(legend, terrain);
        buffer_add_text(text, "      \"");
        utf8_append(text, legend->symbols[ref]);
        buffer_add_text(text, "\" = ");
        describe_word(terrain->head.id, text);
        buffer_add_char(text, '\n');
    }
    buffer_add_text(text, "    }\n");
}

/* Terrain by the legend, or with none, light. */
static void write_rows(const Grid *grid, const char *key, const Legend *legend, Buffer *text) {
    buffer_format(text, "    %s = [\n", key);
    for (int32_t y = 0; y < grid->height; y++) {
        buffer_add_text(text, "      \"");
        for (int32_t x = 0; x < grid->width; x++) {
            const Tile *tile = grid_tile(grid, (Cell){x, y});
            if (legend)
                utf8_append(text, legend->symbols[tile->terrain]);
            else
                buffer_add_char(text, STATE_LIGHT_SYMBOLS[tile->flags & SNAPSHOT_TILE_FLAGS]);
        }
        buffer_add_text(text, "\"\n");
    }
    buffer_add_text(text, "    ]\n");
}

/* On one line, or with `by_part`, on a line for each part. */
static void write_fields(const World *world, const Section *section, const void *record, bool by_part, Buffer *text) {
    Arena arena = {0};
    FieldText *fields = describe_record(&arena, world, section, record);
    for (int32_t i = 0; i < arrcount(fields); i++) {
        bool starts_line = by_part && (i == 0 || fields[i].part != fields[i - 1].part);
        if (starts_line)
            buffer_add_text(text, "\n    ");
        else if (i > 0)
            buffer_add_text(text, ", ");
        buffer_format(text, "%s = %s", fields[i].name, fields[i].value);
    }
    arrfree(fields);
    arena_free(&arena);
}

static void write_section(const World *world, const Section *section, Buffer *text) {
    int32_t cursor = 0;
    const void *record = section->next(world, &cursor);
    if (!record) return;
    if (section->single) {
        buffer_format(text, "  %s {", section->name);
        write_fields(world, section, record, true, text);
        buffer_add_text(text, "\n  }\n");
        return;
    }
    buffer_format(text, "  %s = [\n", section->name);
    for (; record; record = section->next(world, &cursor)) {
        buffer_add_text(text, "    { ");
        write_fields(world, section, record, false, text);
        buffer_add_text(text, " }\n");
    }
    buffer_add_text(text, "  ]\n");
}

void state_text_write(const World *world, Buffer *text) {
    Legend legend = {0};
    buffer_add_text(text, "state {\n  map {\n");
    write_legend(world, &legend, text);
    write_rows(&world->grid, "rows", &legend, text);
    buffer_add_text(text, "    # l is lit, s has been seen, + is both and - is neither\n");
    write_rows(&world->grid, "light", NULL, text);
    buffer_add_text(text, "  }\n");
    for (int32_t i = 0; schema_section(i); i++) write_section(world, schema_section(i), text);
    buffer_add_text(text, "}\n");
}
