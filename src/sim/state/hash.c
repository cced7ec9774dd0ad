/* The hash of a world: the grid's cached hash, and then every record by its fields. */
#include "sim/state/schema.h"

#include "base/numbers/hash.h"
#include "sim/state/schema_tables.h"

#define UNROLLED inline __attribute__((always_inline))

/* With the sanitizers' checks in every copy, the unrolled loops take a minute to compile. */
#ifdef BRASSWOOD_SANITIZE
#define UNROLL_PARTS
#define UNROLL_FIELDS
#else
#define UNROLL_PARTS _Pragma("GCC unroll 8")
#define UNROLL_FIELDS _Pragma("GCC unroll 20")
#endif

static uint64_t pair(int32_t high, int32_t low) {
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

static uint64_t stats_value(const Defs *defs, const StatBlock *stats) {
    uint64_t sum = 0;
    for (Ref stat = defs_count(defs, TABLE_STAT); stat > 0; stat--)
        if (stats->of[stat]) sum += hash_mix(defs_head(defs, TABLE_STAT, stat)->id_hash + (uint32_t)stats->of[stat]);
    return sum;
}

/* Zero for a field at its default. */
static UNROLLED uint64_t field_number(const Defs *defs, const Field *field, const void *record) {
    const void *value = field_value(field, record);
    switch (field->type) {
    case FIELD_INT:
    case FIELD_CHOICE:
    case FIELD_FLAGS: return *(const uint32_t *)value;
    case FIELD_U64: return *(const uint64_t *)value;
    case FIELD_CELL: return pair(((const Cell *)value)->x, ((const Cell *)value)->y);
    case FIELD_HANDLE: return pair(((const Handle *)value)->index, ((const Handle *)value)->generation);
    case FIELD_STATS: return stats_value(defs, value);
    case FIELD_REF:
    case FIELD_KIND: break;
    }
    return *(const Ref *)value ? defs_head(defs, field_table(field, record), *(const Ref *)value)->id_hash : 0;
}

/* A sum, so that the order of a table's rows does not matter. */
static UNROLLED uint64_t record_hash(const Defs *defs, const Part *parts, int32_t part_count, const void *record) {
    uint64_t sum = 0;
    UNROLL_PARTS
    for (int32_t part = 0; part < part_count; part++) {
        if (!part_applies(&parts[part], record)) continue;
        UNROLL_FIELDS
        for (int32_t i = 0; i < parts[part].field_count; i++) {
            const Field *field = &parts[part].fields[i];
            uint64_t number = field_number(defs, field, record);
            if (number) sum += hash_mix(number + (uint64_t)field->tag * 0x9e3779b97f4a7c15u);
        }
    }
    return sum;
}

/* Most records are of these three sections, and naming their tables lets the compiler read them. */
static uint64_t fields_hash(const Defs *defs, const Section *section, const void *record) {
    switch (section->tag) {
    case ENTITY_SECTION_TAG: return record_hash(defs, ROWS(ENTITY_PARTS), record);
    case BUFF_SECTION_TAG: return record_hash(defs, ROWS(BUFF_PARTS), record);
    case GROUND_SECTION_TAG: return record_hash(defs, ROWS(GROUND_PARTS), record);
    default: return record_hash(defs, section->parts, section->part_count, record);
    }
}

uint64_t world_hash(const World *world) {
    uint64_t hash = world->grid.terrain_hash;
    const Section *section;
    for (int32_t index = 0; (section = schema_section(index)); index++) {
        const void *record;
        for (int32_t cursor = 0; (record = section->next(world, &cursor));)
            hash = hash_fold(hash, fields_hash(world->defs, section, record) + (uint64_t)section->tag);
    }
    return hash;
}
