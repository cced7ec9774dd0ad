#include "record/state/world_builder.h"

#include <string.h>

#include "record/state/describe.h"
#include "record/state/fields.h"

/* An aim may lie off the map, but never so far that a squared distance overflows. */
enum { CELL_REACH = 8 * MAP_SIDE_LIMIT };

WorldBuilder world_builder_start(const Defs *defs) {
    return (WorldBuilder){.world = world_create(defs)};
}

void world_builder_fail(WorldBuilder *builder, const char *format, ...) {
    if (!world_builder_is_ok(builder)) return;
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&builder->problem, format, arguments);
    va_end(arguments);
}

/* How many words a FIELD_CHOICE or FIELD_FLAGS has. */
static int32_t field_word_count(const Field *field) {
    int32_t count = 0;
    while (field_word(field, count)) count++;
    return count;
}

void world_builder_begin_record(WorldBuilder *builder, const Section *section) {
    builder->section = section;
    arrclear(builder->given);
    arrclear(builder->room);
    builder->record = builder->world;
    if (!section->single)
        builder->record = memset(arraddnptr(builder->room, section->record_size), 0, section->record_size);
}

void world_builder_end_record(WorldBuilder *builder) {
    const Section *section = builder->section;
    if (world_builder_is_ok(builder) && !section->single && !section->add(builder->world, builder->record))
        world_builder_fail(builder, "one of the %s is incomplete, or clashes with another", section->name);
}

bool world_builder_admit(WorldBuilder *builder, const Part *part, const Field *field) {
    if (!part_applies(part, builder->record))
        world_builder_fail(builder, "'%s' does not go with this role", field->name);
    for (int32_t i = 0; i < arrcount(builder->given); i++)
        if (builder->given[i] == field) world_builder_fail(builder, "'%s' is given twice", field->name);
    arrput(builder->given, field);
    return world_builder_is_ok(builder);
}

static void store(WorldBuilder *builder, const Field *field, const void *value, size_t size) {
    if (world_builder_is_ok(builder)) memcpy((char *)builder->record + field->offset, value, size);
}

static void check_range(WorldBuilder *builder, const Field *field, int64_t number, int64_t least, int64_t most) {
    if (number < least || number > most)
        world_builder_fail(builder, "'%s' is %lld, but must be from %lld to %lld", field->name, (long long)number,
                           (long long)least, (long long)most);
}

void world_builder_set_number(WorldBuilder *builder, const Field *field, int64_t number) {
    if (field->type == FIELD_INT)
        check_range(builder, field, number, field->least, field->most);
    else if (field->type == FIELD_CHOICE)
        check_range(builder, field, number, 0, field_word_count(field) - 1);
    else
        check_range(builder, field, number, 0, ((int64_t)1 << field_word_count(field)) - 1);
    uint32_t bits = (uint32_t)number;
    store(builder, field, &bits, sizeof bits);
}

void world_builder_set_u64(WorldBuilder *builder, const Field *field, uint64_t number) {
    store(builder, field, &number, sizeof number);
}

void world_builder_set_pair(WorldBuilder *builder, const Field *field, int32_t first, int32_t second) {
    if (field->type == FIELD_CELL) {
        check_range(builder, field, first, -CELL_REACH, CELL_REACH);
        check_range(builder, field, second, -CELL_REACH, CELL_REACH);
        store(builder, field, &(Cell){first, second}, sizeof(Cell));
    } else {
        check_range(builder, field, first, 0, INT32_MAX);
        check_range(builder, field, second, 1, INT32_MAX);
        store(builder, field, &(Handle){first, second}, sizeof(Handle));
    }
}

Ref world_builder_find(WorldBuilder *builder, TableId table, const char *id) {
    Ref ref = table ? defs_find(builder->world->defs, table, id) : 0;
    if (!table)
        world_builder_fail(builder, "something whose role has no kinds is given the kind '%s'", id);
    else if (!ref)
        world_builder_fail(builder, "the %s '%s' is in use, but not in the content", defs_table_noun(table), id);
    return ref;
}

void world_builder_set_ref(WorldBuilder *builder, const Field *field, const char *id) {
    Ref ref = world_builder_find(builder, field_table(field, builder->record), id);
    store(builder, field, &ref, sizeof ref);
}

void world_builder_set_stat(WorldBuilder *builder, const Field *field, const char *id, int32_t amount) {
    Ref stat = world_builder_find(builder, TABLE_STAT, id);
    if (stat) ((StatBlock *)((char *)builder->record + field->offset))->of[stat] = amount;
}

bool world_builder_begin_map(WorldBuilder *builder, int32_t width, int32_t height, Ref terrain) {
    if (width < 1 || height < 1 || width > MAP_SIDE_LIMIT || height > MAP_SIDE_LIMIT)
        world_builder_fail(builder, "each side of the map must be from 1 to %d cells", MAP_SIDE_LIMIT);
    if (world_builder_is_ok(builder))
        grid_reset(&builder->world->grid, width, height, defs_terrain(builder->world->defs, terrain));
    return world_builder_is_ok(builder);
}

void world_builder_set_tile(WorldBuilder *builder, Cell cell, Ref terrain, uint32_t flags) {
    grid_set_terrain(&builder->world->grid, cell, defs_terrain(builder->world->defs, terrain));
    if (flags) grid_mark(&builder->world->grid, cell, flags);
}

static void name_culprit(WorldBuilder *builder, const void *culprit, Buffer *problem) {
    const Section *section;
    for (int32_t i = 0; (section = schema_section(i)); i++) {
        int32_t cursor = 0, place = 0;
        const void *record;
        while ((record = section->next(builder->world, &cursor)) && record != culprit) place++;
        if (!record) continue;
        builder->faulty_section = section;
        builder->faulty_place = place;
        if (section_is_pooled(section)) builder->faulty_handle = *(const Handle *)record;
        if (section->single) return;
        describe_name(builder->world, section, record, problem);
        buffer_add_text(problem, ": ");
        return;
    }
}

World *world_builder_finish(WorldBuilder *builder, Buffer *problem) {
    const void *culprit = NULL;
    const char *fault = world_builder_is_ok(builder) ? world_restore(builder->world, &culprit) : builder->problem.data;
    if (fault && culprit) name_culprit(builder, culprit, problem);
    if (fault) {
        buffer_add_text(problem, fault);
        world_destroy(builder->world);
    }
    arrfree(builder->given);
    arrfree(builder->room);
    buffer_free(&builder->problem);
    return fault ? NULL : builder->world;
}
