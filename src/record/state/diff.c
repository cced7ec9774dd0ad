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

/* Notes it if the two texts differ, and empties them. Returns whether they did. */
static bool compare_texts(Comparison *comparison, const char *where, const char *field) {
    Buffer *texts = comparison->texts;
    bool differ = strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) != 0;
    Difference difference = {.where = differ ? arena_text(comparison->arena, where) : NULL, .field = field};
    for (int32_t side = 0; side < SIDES; side++) {
        if (differ && texts[side].length) difference.values[side] = arena_text(comparison->arena, texts[side].data);
        buffer_truncate(&texts[side], 0);
    }
    if (differ) arrput(comparison->found, difference);
    return differ;
}

/* A handle goes by the name of its entity, where that is still there. */
static void describe_field(const World *world, const Field *field, const void *record, Buffer *text) {
    const Handle *handle = field_value(field, record);
    const Entity *entity = field->type == FIELD_HANDLE && field->offset ? world_entity(world, *handle) : NULL;
    if (entity)
        describe_actor(world->defs, actor_of(entity), text);
    else
        describe_value(world->defs, field, record, text);
}

static void compare_fields(Comparison *comparison, const Section *section, const void *records[SIDES],
                           const char *where) {
    for (FieldCursor at = {.section = section}; field_next(&at);) {
        for (int32_t side = 0; side < SIDES; side++)
            if (part_applies(at.part, records[side]) && !field_is_default(at.field, records[side]))
                describe_field(comparison->worlds[side], at.field, records[side], &comparison->texts[side]);
        if (compare_texts(comparison, where, at.field->name))
            arrlast(comparison->found).is_copy = at.field->type == FIELD_STATS && !section->single;
    }
}

typedef struct NamedRecord {
    const void *record; /* NULL once it has found its partner */
    const char *name;
} NamedRecord;

static NamedRecord *list_records(Arena *arena, const World *world, const Section *section) {
    NamedRecord *records = NULL;
    Buffer name = {0};
    int32_t cursor = 0;
    for (const void *record; (record = section->next(world, &cursor));) {
        buffer_truncate(&name, 0);
        describe_name(world, section, record, &name);
        arrput(records, ((NamedRecord){record, arena_text(arena, name.data)}));
    }
    buffer_free(&name);
    return records;
}

/* The search starts at the likeliest place and goes round. -1 if there is none. */
static int32_t find_partner(const NamedRecord *records, const char *name, int32_t likeliest) {
    for (int32_t i = 0; i < arrcount(records); i++) {
        int32_t place = (likeliest + i) % arrcount(records);
        if (records[place].record && strcmp(records[place].name, name) == 0) return place;
    }
    return -1;
}

static void note_lone_record(Comparison *comparison, int32_t side, const char *name) {
    buffer_add_text(&comparison->texts[side], "present");
    compare_texts(comparison, name, NULL);
}

/* Records are matched by name, so that one more in a list does not make all those behind it differ. */
static void compare_section(Comparison *comparison, const Section *section) {
    Arena names = {0};
    NamedRecord *first = list_records(&names, comparison->worlds[0], section);
    NamedRecord *second = list_records(&names, comparison->worlds[1], section);
    int32_t found_before = arrcount(comparison->found), next = 0, first_moved = -1;
    for (int32_t i = 0; i < arrcount(first); i++) {
        int32_t partner = find_partner(second, first[i].name, next);
        if (partner < 0) {
            note_lone_record(comparison, 0, first[i].name);
            continue;
        }
        compare_fields(comparison, section, (const void *[]){first[i].record, second[partner].record}, first[i].name);
        if (partner != i && first_moved < 0) first_moved = i;
        second[partner].record = NULL;
        next = partner + 1;
    }
    for (int32_t i = 0; i < arrcount(second); i++)
        if (second[i].record) note_lone_record(comparison, 1, second[i].name);
    if (first_moved >= 0 && arrcount(comparison->found) == found_before) {
        buffer_add_text(&comparison->texts[0], first[first_moved].name);
        buffer_add_text(&comparison->texts[1], second[first_moved].name);
        compare_texts(comparison, section->name, "order");
    }
    arrfree(first);
    arrfree(second);
    arena_free(&names);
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
