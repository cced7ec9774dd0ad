#include "record/fields.h"
#include "record/intake.h"
#include "record/snapshot.h"

/* Far above real use; with the schema's own limits, they bound what a file can make the reader allocate. */
enum { NAME_LIMIT = 1 << 20, NAME_SIZE_LIMIT = 1 << 16, RECORD_LIMIT = 2 * ENTITY_LIMIT };

typedef struct Reader {
    Bytes in;
    Intake intake;
    const char **names; /* growable */
    Arena arena;
} Reader;

static bool is_ok(const Reader *reader) {
    return !reader->in.failed && intake_is_ok(&reader->intake);
}

static void get_names(Reader *reader) {
    Buffer room = {0};
    for (int32_t left = bytes_get_count(&reader->in, NAME_LIMIT); left > 0 && is_ok(reader); left--) {
        arrput(reader->names, arena_text(&reader->arena, bytes_get_text(&reader->in, &room)));
        if (room.length > NAME_SIZE_LIMIT) bytes_fail(&reader->in);
    }
    buffer_free(&room);
}

static const char *get_name(Reader *reader) {
    uint64_t number = bytes_get_varint(&reader->in);
    if (number >= arrlenu(reader->names)) bytes_fail(&reader->in);
    return reader->in.failed ? "" : reader->names[number];
}

static void get_map(Reader *reader) {
    Intake *intake = &reader->intake;
    int32_t width = bytes_get_count(&reader->in, MAP_SIDE_LIMIT);
    int32_t height = bytes_get_count(&reader->in, MAP_SIDE_LIMIT);
    if (!width || !height) bytes_fail(&reader->in);
    const char *last_name = NULL;
    Ref terrain = 0;
    for (int32_t i = 0; i < width * height && is_ok(reader); i++) {
        const char *name = get_name(reader);
        if (name != last_name && is_ok(reader)) terrain = intake_find(intake, TABLE_TERRAIN, name);
        last_name = name;
        if (is_ok(reader) && (i > 0 || intake_begin_map(intake, width, height, terrain)))
            intake_set_tile(intake, (Cell){i % width, i / width}, terrain, 0);
    }
    for (int32_t i = 0; i < width * height && is_ok(reader); i++) {
        int32_t flags = bytes_get_count(&reader->in, SNAPSHOT_TILE_FLAGS);
        if (flags) grid_mark(&intake->world->grid, (Cell){i % width, i / width}, (uint32_t)flags);
    }
}

static void get_value(Reader *reader, const Field *field) {
    Bytes *in = &reader->in;
    Intake *intake = &reader->intake;
    switch (field->type) {
    case FIELD_INT: intake_set_number(intake, field, bytes_get_signed(in)); break;
    case FIELD_CHOICE:
    case FIELD_FLAGS: intake_set_number(intake, field, (int64_t)(bytes_get_varint(in) & INT64_MAX)); break;
    case FIELD_U64: intake_set_u64(intake, field, bytes_get_varint(in)); break;
    case FIELD_CELL:
    case FIELD_HANDLE: {
        int32_t first = bytes_get_signed(in);
        intake_set_pair(intake, field, first, bytes_get_signed(in));
        break;
    }
    case FIELD_REF:
    case FIELD_KIND: intake_set_ref(intake, field, get_name(reader)); break;
    case FIELD_STATS:
        for (int32_t left = bytes_get_count(in, STAT_LIMIT); left > 0; left--) {
            const char *stat = get_name(reader);
            intake_set_stat(intake, field, stat, bytes_get_signed(in));
        }
        break;
    }
}

static void get_field(Reader *reader, const Section *section, int32_t key) {
    for (FieldCursor at = {.section = section}; field_next(&at);) {
        if (at.field->tag != key / WIRE_COUNT) continue;
        if ((Wire)(key % WIRE_COUNT) != snapshot_wire(at.field->type))
            bytes_fail(&reader->in);
        else if (intake_admit(&reader->intake, at.part, at.field))
            get_value(reader, at.field);
        return;
    }
    intake_fail(&reader->intake, "field %d of its %s needs a newer version of Brasswood", key / WIRE_COUNT,
                section->name);
}

static void get_record(Reader *reader) {
    int32_t tag = bytes_get_count(&reader->in, INT32_MAX);
    const Section *section;
    for (int32_t i = 0; (section = schema_section(i)) && section->tag != tag;) i++;
    if (!section) {
        intake_fail(&reader->intake, "its section %d needs a newer version of Brasswood", tag);
        return;
    }
    intake_begin_record(&reader->intake, section);
    for (int32_t key; is_ok(reader) && (key = bytes_get_count(&reader->in, INT32_MAX));)
        get_field(reader, section, key);
    intake_end_record(&reader->intake);
}

World *snapshot_read(const Defs *defs, Bytes in, Buffer *problem) {
    Reader reader = {.in = in, .intake = intake_start(defs)};
    get_names(&reader);
    get_map(&reader);
    for (int32_t count = 0; reader.in.left && is_ok(&reader); count++) {
        if (count < RECORD_LIMIT)
            get_record(&reader);
        else
            intake_fail(&reader.intake, "it has over %d records", RECORD_LIMIT);
    }
    if (reader.in.failed) {
        buffer_truncate(&reader.intake.problem, 0); /* whatever it made of the zeros is beside the point */
        intake_fail(&reader.intake, "its bytes are malformed");
    }
    arrfree(reader.names);
    arena_free(&reader.arena);
    return intake_finish(&reader.intake, problem);
}
