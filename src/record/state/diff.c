#include "record/state/diff.h"

#include <string.h>

#include "record/state/describe.h"
#include "record/state/fields.h"

enum { SIDES = 2, MOST_LINES = 40 };

typedef struct Comparison {
    Arena *arena;
    const World *worlds[SIDES];
    Difference *found;
    Buffer texts[SIDES];
} Comparison;

/* Notes it if the two texts differ, and empties them. */
static void compare_texts(Comparison *comparison, const char *where, const char *field) {
    Buffer *texts = comparison->texts;
    bool differ = strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) != 0;
    Difference difference = {.where = differ ? arena_text(comparison->arena, where) : NULL, .field = field};
    for (int32_t side = 0; side < SIDES; side++) {
        if (differ && texts[side].length) difference.values[side] = arena_text(comparison->arena, texts[side].data);
        buffer_truncate(&texts[side], 0);
    }
    if (differ) arrput(comparison->found, difference);
}

/* Pooled records start with their handle, and are matched by it. Others are matched by their place. */
static bool is_pooled(const Section *section) {
    return section->parts[0].fields[0].type == FIELD_HANDLE;
}

static void name_record(const World *world, const Section *section, const void *record, int32_t place, Buffer *name) {
    const Entity *entity = is_pooled(section) ? world_entity(world, *(const Handle *)record) : NULL;
    buffer_truncate(name, 0);
    if (entity == record)
        describe_actor(world->defs, actor_of(entity), name);
    else if (is_pooled(section))
        buffer_format(name, "%s#%d", section->name, ((const Handle *)record)->generation);
    else if (section->single)
        buffer_add_text(name, section->name);
    else
        buffer_format(name, "%s %d", section->name, place);
}

static void compare_fields(Comparison *comparison, const Section *section, const void *records[SIDES],
                           const char *where) {
    for (FieldCursor at = {.section = section}; field_next(&at);) {
        for (int32_t side = 0; side < SIDES; side++)
            if (part_applies(at.part, records[side]) && !field_is_default(at.field, records[side]))
                describe_value(comparison->worlds[side]->defs, at.field, records[side], &comparison->texts[side]);
        compare_texts(comparison, where, at.field->name);
    }
}

/* The side whose record has no partner, or SIDES if they match. */
static int32_t lone_side(const Section *section, const void *records[SIDES]) {
    if (!records[0] || !records[1]) return records[0] ? 0 : 1;
    const Handle *first = records[0], *second = records[1];
    if (!is_pooled(section) || handle_equal(*first, *second)) return SIDES;
    return first->index <= second->index ? 0 : 1;
}

static void compare_section(Comparison *comparison, const Section *section) {
    int32_t cursors[SIDES] = {0};
    const void *records[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        records[side] = section->next(comparison->worlds[side], &cursors[side]);
    Buffer name = {0};
    for (int32_t place = 1; records[0] || records[1]; place++) {
        int32_t lone = lone_side(section, records), named = lone % SIDES;
        name_record(comparison->worlds[named], section, records[named], place, &name);
        if (lone == SIDES) {
            compare_fields(comparison, section, records, name.data);
        } else {
            buffer_add_text(&comparison->texts[lone], "present");
            compare_texts(comparison, name.data, NULL);
        }
        for (int32_t side = 0; side < SIDES; side++)
            if (lone == SIDES || lone == side) records[side] = section->next(comparison->worlds[side], &cursors[side]);
    }
    buffer_free(&name);
}

static void describe_tile(const World *world, Cell cell, Buffer *text) {
    const Tile *tile = grid_tile(&world->grid, cell);
    buffer_format(text, "%s%s%s", defs_terrain(world->defs, tile->terrain)->head.id,
                  tile->flags & TILE_LIT ? ", lit" : "", tile->flags & TILE_SEEN ? ", seen" : "");
}

static void compare_maps(Comparison *comparison) {
    const Grid *first = &comparison->worlds[0]->grid, *second = &comparison->worlds[1]->grid;
    if (first->width != second->width || first->height != second->height) {
        buffer_format(&comparison->texts[0], "%dx%d", first->width, first->height);
        buffer_format(&comparison->texts[1], "%dx%d", second->width, second->height);
        compare_texts(comparison, "map", "size");
        return;
    }
    Buffer name = {0};
    for (int32_t i = 0; first->terrain_hash != second->terrain_hash && i < first->width * first->height; i++) {
        Cell cell = {i % first->width, i / first->width};
        for (int32_t side = 0; side < SIDES; side++)
            describe_tile(comparison->worlds[side], cell, &comparison->texts[side]);
        buffer_truncate(&name, 0);
        buffer_format(&name, "map [%d, %d]", cell.x, cell.y);
        compare_texts(comparison, name.data, "tile");
    }
    buffer_free(&name);
}

Difference *diff_worlds(Arena *arena, const World *first, const World *second) {
    Comparison comparison = {.arena = arena, .worlds = {first, second}};
    for (int32_t i = 0; schema_section(i); i++) compare_section(&comparison, schema_section(i));
    compare_maps(&comparison);
    for (int32_t side = 0; side < SIDES; side++) buffer_free(&comparison.texts[side]);
    return comparison.found;
}

void diff_format(const World *first, const World *second, const char *const names[2], Buffer *text) {
    Arena arena = {0};
    Difference *found = diff_worlds(&arena, first, second);
    for (int32_t i = 0; i < int_min(arrcount(found), MOST_LINES); i++) {
        const char *const *values = found[i].values;
        if (found[i].field) {
            buffer_format(text, "  %s %s: %s %s, %s %s\n", found[i].where, found[i].field, names[0],
                          values[0] ? values[0] : "none", names[1], values[1] ? values[1] : "none");
        } else {
            buffer_format(text, "  %s: only %s\n", found[i].where, names[values[0] ? 0 : 1]);
        }
    }
    if (arrcount(found) > MOST_LINES) buffer_format(text, "  and %d more\n", arrcount(found) - MOST_LINES);
    if (!found) buffer_add_text(text, "  no field differs\n");
    arrfree(found);
    arena_free(&arena);
}
