/* Walking the fields of one of the schema's sections, through all its parts. */
#pragma once

#include "sim/state/schema.h"

/* Start one with only `section` set. */
typedef struct FieldCursor {
    const Section *section;
    const Part *part;
    const Field *field;
} FieldCursor;

static inline bool field_next(FieldCursor *at) {
    if (at->part && ++at->field < at->part->fields + at->part->field_count) return true;
    at->part = at->part ? at->part + 1 : at->section->parts;
    if (at->part == at->section->parts + at->section->part_count) return false;
    at->field = at->part->fields;
    return true;
}

/* Stops only at those that the record has, and that are not at their default. */
static inline bool field_next_set(FieldCursor *at, const void *record) {
    while (field_next(at))
        if (part_applies(at->part, record) && !field_is_default(at->field, record)) return true;
    return false;
}

/* Entities and buffs, whose records start with their handle. */
static inline bool section_is_pooled(const Section *section) {
    return section->parts[0].fields[0].type == FIELD_HANDLE;
}
