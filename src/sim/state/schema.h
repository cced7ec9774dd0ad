/* The world's state, field by field.
 *
 * The hash, snapshots, their text form, diffs and the inspector all walk the tables in schema_tables.h, so a new field
 * is one new row and none of them can forget it. A field at zero is left out of files and hashes, so old ones stay
 * valid as long as zero means "as before"; for the same reason a tag is never changed or reused. Definitions are stored
 * by id, not by number, so a world can be loaded under changed content. The grid's terrain is apart: see world/grid.h.
 */
#pragma once

#include "sim/world/world.h"

typedef enum FieldType {
    FIELD_INT,    /* int32_t, from `least` to `most` */
    FIELD_CHOICE, /* an enum, as int32_t: an index into `words` */
    FIELD_FLAGS,  /* uint32_t: bit n is words[n] */
    FIELD_U64,    /* uint64_t */
    FIELD_CELL,   /* Cell */
    FIELD_HANDLE, /* Handle */
    FIELD_REF,    /* Ref, in `table`; files and hashes use the definition's id */
    FIELD_KIND,   /* the same, but the table is that of the Role which is stored just before it */
    FIELD_STATS   /* StatBlock; files and hashes use the stats' ids, and leave out zeros */
} FieldType;

typedef struct Field {
    int32_t tag; /* unique in its section */
    const char *name;
    FieldType type;
    size_t offset;
    int32_t least, most;
    TableId table;
    const char *const *words;             /* ends with NULL */
    const char *(*row_name)(int32_t row); /* in place of `words`, where a table has them */
} Field;

/* Fields that belong together, such as an entity's component. */
typedef struct Part {
    const char *name;
    const Field *fields;
    int32_t field_count;
    uint32_t roles; /* a bit for each role that has it; 0 for any */
} Part;

/* One kind of record, and all the records of that kind in a world. */
typedef struct Section {
    int32_t tag;
    const char *name;
    bool single; /* exactly one record, which is the World itself */
    size_t record_size;
    const Part *parts;
    int32_t part_count;
    /* The next record, or NULL. Start `cursor` at 0. */
    const void *(*next)(const World *world, int32_t *cursor);
    /* Adds a copy of a record that was filled in from a file. False if it cannot be. NULL for a single section,
     * whose fields are written straight into the World. */
    bool (*add)(World *world, const void *record);
} Section;

/* NULL past the last. */
const Section *schema_section(int32_t index);

/* Whether this record has the part. */
static inline bool part_applies(const Part *part, const void *record) {
    return !part->roles || (part->roles & 1u << ((const Entity *)record)->role);
}

static inline const void *field_value(const Field *field, const void *record) {
    return (const char *)record + field->offset;
}

/* For FIELD_CHOICE and FIELD_FLAGS; NULL at the end. */
static inline const char *field_word(const Field *field, int32_t index) {
    return field->words ? field->words[index] : field->row_name(index);
}

bool field_is_default(const Field *field, const void *record);

/* For FIELD_REF and FIELD_KIND. */
TableId field_table(const Field *field, const void *record);

/* Depends on no memory layout, on no order of definitions, and on no text. */
uint64_t world_hash(const World *world);

/* Call once a world from world_create has been given its records and its terrain (grid_reset, grid_set_terrain,
 * grid_mark). Checks that the state is one that can be played, and works out all that is derived. Returns NULL,
 * or what is wrong with the record `culprit`, in which case the world is only fit to be destroyed. */
const char *world_restore(World *world, const void **culprit);

/* NULL, or the first broken invariant: for tests and bots. `strict_piles` also checks what the usual rules
 * guarantee and a mod's rules need not: no mixed or over-full pile, nobody in a wall or on the knight. */
const char *world_check(const World *world, bool strict_piles);
