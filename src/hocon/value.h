/* A resolved HOCON tree: plain data in which every value and key knows where it was written. */
#pragma once

#include "base/text/diagnostics.h"

typedef enum HoconType {
    HOCON_NULL,
    HOCON_BOOLEAN,
    HOCON_NUMBER,
    HOCON_STRING,
    HOCON_ARRAY,
    HOCON_OBJECT,
    HOCON_INVALID, /* stands for a value whose error has been reported; only in a salvaged tree */
} HoconType;

typedef struct HoconValue HoconValue;

typedef struct HoconField {
    const char *key; /* zero-terminated, but may hold "\u0000" too */
    int32_t key_length;
    bool is_substituted; /* of a root's field: a substitution's path starts with it */
    Origin origin;       /* of the key's last mention */
    const HoconValue *value;
} HoconField;

/* Substitution shares values, so one may be reached by several paths. Its origin is where its text is. */
struct HoconValue {
    HoconType type;
    int32_t count; /* bytes of text, items or fields */
    Origin origin;
    union {
        const char *text;               /* null, booleans and numbers as they were written, and strings */
        const HoconValue *const *items; /* of an array */
        const HoconField *fields;       /* of an object, in order of first mention */
    };
};

static inline bool hocon_is_scalar(const HoconValue *value) {
    return value->type <= HOCON_STRING;
}

/* NULL if there is no such key, or if `object` is NULL or no object. It scans: walk `fields` to visit a big one. */
const HoconField *hocon_field(const HoconValue *object, const char *key);
const HoconValue *hocon_get(const HoconValue *object, const char *key);

/* Objects must have their keys in the same order too. */
bool hocon_equal(const HoconValue *a, const HoconValue *b);

/* For messages: "a number", "a list"... */
const char *hocon_type_name(HoconType type);
