#include "record/state/fields.h"
#include "record/state/snapshot.h"
#include "record/state/world_builder.h"

/* Far above real use; with the schema's own limits, they bound what a file can make the reader allocate. */
enum { NAME_LIMIT = 1 << 20, NAME_SIZE_LIMIT = 1 << 16, RECORD_LIMIT = 2 * ENTITY_LIMIT };

typedef struct SnapshotReader {
    Bytes in;
    WorldBuilder builder;
    const char **names; /* growable */
    Arena arena;
} SnapshotReader;

static bool is_ok(const SnapshotReader *reader) {
    return !reader->in.failed && world_builder_is_ok(&reader->builder);
}

static void get_names(SnapshotReader *reader) {
    Buffer room = {0};
    for (int32_t left = bytes_get_count(&reader->in, NAME_LIMIT); left > 0 && is_ok(reader); left--) {
        arrput(reader->names, arena_text(&reader->arena, bytes_get_text(&reader->in, &room)));
        if (room.length > NAME_SIZE_LIMIT) bytes_fail(&reader->in);
    }
    buffer_free(&room);
}

static const char *get_name(SnapshotReader *reader) {
    uint64_t number = bytes_get_varint(&reader->in);
    if (number >= arrlenu(reader->names)) bytes_fail(&reader->in);
    return reader->in.failed ? "" : reader->names[number];
}

static void get_map(SnapshotReader *reader) {
    WorldBuilder *builder = &reader->builder;
    int32_t width = bytes_get_count(&reader->in, MAP_SIDE_LIMIT);
    int32_t height = bytes_get_count(&reader->in, MAP_SIDE_LIMIT);
    if (!width || !height) bytes_fail(&reader->in);
    const char *last_name = NULL;
    Ref terrain = 0;
    for (int32_t i = 0; i < width * height && is_ok(reader); i++) {
        const char *name = get_name(reader);
        if (name != last_name && is_ok(reader)) terrain = world_builder_find(builder, TABLE_TERRAIN, name);
        last_name = name;
        if (is_ok(reader) && (i > 0 || world_builder_begin_map(builder, width, height, terrain)))
            world_builder_set_tile(builder, (Cell){i % width, i / width}, terrain, 0);
    }
    for (int32_t i = 0; i < width * height && is_ok(reader); i++) {
        int32_t flags = bytes_get_count(&reader->in, SNAPSHOT_TILE_FLAGS);
        if (flags) grid_mark(&builder->world->grid, (Cell){i % width, i / width}, (uint32_t)flags);
    }
}

static void get_value(SnapshotReader *reader, const Field *field) {
    Bytes *in = &reader->in;
    WorldBuilder *builder = &reader->builder;
    switch (field->type) {
    case FIELD_INT: world_builder_set_number(builder, field, bytes_get_signed(in)); break;
    case FIELD_CHOICE:
    case FIELD_FLAGS: world_builder_set_number(builder, field, (int64_t)(bytes_get_varint(in) & INT64_MAX)); break;
    case FIELD_U64: world_builder_set_u64(builder, field, bytes_get_varint(in)); break;
    case FIELD_CELL:
    case FIELD_HANDLE: {
        int32_t first = bytes_get_signed(in);
        world_builder_set_pair(builder, field, first, bytes_get_signed(in));
        break;
    }
    case FIELD_REF:
    case FIELD_KIND: world_builder_set_ref(builder, field, get_name(reader)); break;
    case FIELD_STATS:
        for (int32_t left = bytes_get_count(in, STAT_LIMIT); left > 0; left--) {
            const char *stat = get_name(reader);
            world_builder_set_stat(builder, field, stat, bytes_get_signed(in));
        }
        break;
    }
}

/* Fields are written in the table's order, so the search starts after the last that was found. */
static bool find_field(FieldCursor *at, int32_t tag) {
    for (int32_t round = 0; round < 2; round++) {
        while (field_next(at))
            if (at->field->tag == tag) return true;
        *at = (FieldCursor){.section = at->section};
    }
    return false;
}

static void get_field(SnapshotReader *reader, FieldCursor *at, int32_t key) {
    if (!find_field(at, key / WIRE_COUNT))
        world_builder_fail(&reader->builder, "field %d of its %s needs a newer version of Brasswood", key / WIRE_COUNT,
                           at->section->name);
    else if ((Wire)(key % WIRE_COUNT) != snapshot_wire(at->field->type))
        bytes_fail(&reader->in);
    else if (world_builder_admit(&reader->builder, at->part, at->field))
        get_value(reader, at->field);
}

static void get_record(SnapshotReader *reader) {
    int32_t tag = bytes_get_count(&reader->in, INT32_MAX);
    const Section *section;
    for (int32_t i = 0; (section = schema_section(i)) && section->tag != tag;) i++;
    if (!section) {
        world_builder_fail(&reader->builder, "its section %d needs a newer version of Brasswood", tag);
        return;
    }
    world_builder_begin_record(&reader->builder, section);
    FieldCursor at = {.section = section};
    for (int32_t key; is_ok(reader) && (key = bytes_get_count(&reader->in, INT32_MAX));) get_field(reader, &at, key);
    world_builder_end_record(&reader->builder);
}

World *snapshot_read(const Defs *defs, Bytes in, Buffer *problem) {
    SnapshotReader reader = {.in = in, .builder = world_builder_start(defs)};
    get_names(&reader);
    get_map(&reader);
    for (int32_t count = 0; reader.in.left && is_ok(&reader); count++) {
        if (count < RECORD_LIMIT)
            get_record(&reader);
        else
            world_builder_fail(&reader.builder, "it has over %d records", RECORD_LIMIT);
    }
    if (reader.in.failed) {
        buffer_truncate(&reader.builder.problem, 0); /* errors about the zeros read after the failure would mislead */
        world_builder_fail(&reader.builder, "its bytes are malformed");
    }
    arrfree(reader.names);
    arena_free(&reader.arena);
    return world_builder_finish(&reader.builder, problem);
}
