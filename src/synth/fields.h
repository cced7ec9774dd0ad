/* Reads the fields of HOCON objects into structs, by table, with an error at the place of whatever is wrong. */
#pragma once

#include "hocon/value.h"

/* A float in a struct, with its default and its range. */
typedef struct NumberField {
    const char *key;
    size_t offset;
    float fallback, low, high;
} NumberField;

typedef struct FieldTable {
    const NumberField *numbers;
    int32_t number_count;
    const char *const *other_keys; /* those the caller reads itself; ends with NULL */
} FieldTable;

/* Fills in every number of the table, and refuses keys that it does not list. A NULL object gives the defaults. */
void fields_read(const HoconValue *object, const FieldTable *table, void *target, Diagnostics *diagnostics);

/* The number, or `low` after an error. */
float fields_number(const HoconValue *value, float low, float high, Diagnostics *diagnostics);

/* The value if it has this type; otherwise NULL, with an error unless it was NULL already. */
const HoconValue *fields_expect(const HoconValue *value, HoconType type, Diagnostics *diagnostics);

/* The value of a key that has to be there, or NULL after an error. */
const HoconValue *fields_require(const HoconValue *object, const char *key, Diagnostics *diagnostics);

/* The entry of `table` that has this name, or NULL after an error at `origin` that calls it a `noun`. */
const HoconValue *fields_look_up(const HoconValue *table, const char *name, const char *noun, Origin origin,
                                 Diagnostics *diagnostics);
