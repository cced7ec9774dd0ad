#include "record/state/fields.h"
#include "record/state/snapshot.h"

typedef struct SnapshotWriter {
    const World *world;
    Buffer body;
    const char **names;            /* growable: the ids that the body mentions, in order of first mention */
    int32_t *numbers[TABLE_COUNT]; /* by Ref: its place among those, from 1 */
} SnapshotWriter;

Wire snapshot_wire(FieldType type) {
    switch (type) {
    case FIELD_CELL:
    case FIELD_HANDLE: return WIRE_PAIR;
    case FIELD_STATS: return WIRE_PAIRS;
    case FIELD_REF:
    case FIELD_KIND: return WIRE_NAME;
    case FIELD_INT:
    case FIELD_CHOICE:
    case FIELD_FLAGS:
    case FIELD_U64: break;
    }
    return WIRE_ONE;
}

static void put_name(SnapshotWriter *writer, TableId table, Ref ref) {
    const Defs *defs = writer->world->defs;
    if (!writer->numbers[table])
        writer->numbers[table] = memory_alloc((size_t)defs_count(defs, table) + 1, sizeof(int32_t));
    int32_t *number = &writer->numbers[table][ref];
    if (!*number) {
        arrput(writer->names, defs_head(defs, table, ref)->id);
        *number = arrcount(writer->names);
    }
    bytes_put_varint(&writer->body, (uint64_t)*number - 1);
}

static void put_stats(SnapshotWriter *writer, const StatBlock *stats) {
    uint64_t count = 0;
    for (Ref stat = 1; stat < STAT_LIMIT; stat++) count += stats->of[stat] != 0;
    bytes_put_varint(&writer->body, count);
    for (Ref stat = 1; stat < STAT_LIMIT; stat++) {
        if (!stats->of[stat]) continue;
        put_name(writer, TABLE_STAT, stat);
        bytes_put_signed(&writer->body, stats->of[stat]);
    }
}

static void put_pair(Buffer *out, int32_t first, int32_t second) {
    bytes_put_signed(out, first);
    bytes_put_signed(out, second);
}

static void put_field(SnapshotWriter *writer, const Field *field, const void *record) {
    Buffer *out = &writer->body;
    const void *value = field_value(field, record);
    bytes_put_varint(out, (uint64_t)field->tag * WIRE_COUNT + snapshot_wire(field->type));
    switch (field->type) {
    case FIELD_INT: bytes_put_signed(out, *(const int32_t *)value); break;
    case FIELD_CHOICE:
    case FIELD_FLAGS: bytes_put_varint(out, *(const uint32_t *)value); break;
    case FIELD_U64: bytes_put_varint(out, *(const uint64_t *)value); break;
    case FIELD_CELL: put_pair(out, ((const Cell *)value)->x, ((const Cell *)value)->y); break;
    case FIELD_HANDLE: put_pair(out, ((const Handle *)value)->index, ((const Handle *)value)->generation); break;
    case FIELD_REF:
    case FIELD_KIND: put_name(writer, field_table(field, record), *(const Ref *)value); break;
    case FIELD_STATS: put_stats(writer, value); break;
    }
}

static void put_record(SnapshotWriter *writer, const Section *section, const void *record) {
    bytes_put_varint(&writer->body, (uint64_t)section->tag);
    for (FieldCursor at = {.section = section}; field_next_set(&at, record);) put_field(writer, at.field, record);
    bytes_put_varint(&writer->body, 0);
}

/* Terrain and flags lie in separate planes, which pack far better than the two interleaved. */
static void put_map(SnapshotWriter *writer) {
    const Grid *grid = &writer->world->grid;
    Buffer *out = &writer->body;
    bytes_put_varint(out, (uint64_t)grid->width);
    bytes_put_varint(out, (uint64_t)grid->height);
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            put_name(writer, TABLE_TERRAIN, grid_tile(grid, (Cell){x, y})->terrain);
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++)
            bytes_put_varint(out, grid_tile(grid, (Cell){x, y})->flags & SNAPSHOT_TILE_FLAGS);
}

void snapshot_write(const World *world, Buffer *out) {
    SnapshotWriter writer = {.world = world};
    put_map(&writer);
    const Section *section;
    for (int32_t i = 0; (section = schema_section(i)); i++) {
        int32_t cursor = 0;
        for (const void *record; (record = section->next(world, &cursor));) put_record(&writer, section, record);
    }

    buffer_truncate(out, 0);
    bytes_put_varint(out, arrlenu(writer.names));
    for (int32_t i = 0; i < arrcount(writer.names); i++) bytes_put_text(out, writer.names[i]);
    buffer_append(out, writer.body.data, writer.body.length);

    buffer_free(&writer.body);
    arrfree(writer.names);
    for (int32_t table = 0; table < TABLE_COUNT; table++) memory_free(writer.numbers[table]);
}

World *snapshot_copy(const World *world, const Defs *defs, Buffer *problem) {
    Buffer bytes = {0};
    snapshot_write(world, &bytes);
    World *copy = snapshot_read(defs, bytes_of(&bytes), problem);
    buffer_free(&bytes);
    return copy;
}

World *snapshot_remap(const World *world, const Defs *defs, Buffer *problem) {
    World *copy = snapshot_copy(world, defs, problem);
    if (!copy) return NULL;
    EACH_ENTITY (entity, copy) entity->behaviour.resume = 0;
    return copy;
}
