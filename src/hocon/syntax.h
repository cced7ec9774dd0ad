/* HOCON as it was written, before anything is merged or substituted. */
#pragma once

#include <string.h>

#include "hocon/value.h"

typedef struct Key {
    const char *text;
    int32_t length;
} Key;

static inline bool key_equal(Key a, Key b) {
    return a.length == b.length && (!a.length || *a.text == *b.text) && memcmp(a.text, b.text, (size_t)a.length) == 0;
}

/* A finished value, with the sizes that the limits are checked against. Every HoconValue is the first member of one
 * of these, so a pointer to it may be cast. */
typedef struct MeasuredValue {
    HoconValue value;
    int32_t bytes; /* roughly, if it were written out */
    int32_t height;
} MeasuredValue;

enum { BYTES_PER_VALUE = 4 }; /* for its punctuation */

/* Fills in the figures from those of the value's items or fields. */
void syntax_measure(MeasuredValue *measured);

typedef struct Substitution {
    const Key *keys; /* from the root */
    int32_t count;
    int32_t prefix; /* leading keys that say where its file was included, and were not written */
    bool optional;
    bool appends; /* it stands for the left side of += */
} Substitution;

typedef enum SyntaxKind {
    SYNTAX_SCALAR,
    SYNTAX_SPACE, /* unquoted, between the pieces of a concatenation */
    SYNTAX_ARRAY,
    SYNTAX_OBJECT,
    SYNTAX_SUBSTITUTION,
    SYNTAX_CONCATENATION,
} SyntaxKind;

typedef struct Syntax {
    MeasuredValue plain; /* the origin always; the whole value if is_plain */
    Key key;             /* as a member of an object */
    Origin key_origin;
    struct Syntax *next;
    union {
        struct Syntax *last; /* of its members, items or pieces, which form a ring */
        const Substitution *substitution;
    };
    SyntaxKind kind;
    bool is_plain; /* nothing in it needs merging or substituting */
} Syntax;

static inline Origin syntax_origin(const Syntax *syntax) {
    return syntax->plain.value.origin;
}

static inline const Syntax *syntax_first(const Syntax *parent) {
    return parent->last ? parent->last->next : NULL;
}

static inline const Syntax *syntax_next(const Syntax *parent, const Syntax *child) {
    return child == parent->last ? NULL : child->next;
}

static inline int32_t syntax_count(const Syntax *parent) {
    return parent->plain.value.count;
}

Syntax *syntax_new(Arena *arena, SyntaxKind kind, Origin origin);
Syntax *syntax_scalar(Arena *arena, HoconType type, Key text, Origin origin);
void syntax_add(Syntax *parent, Syntax *child);

/* Call it once an array or object is complete. If it is plain data, as most are, it is finished here and the
 * resolver skips it. */
void syntax_close(Arena *arena, Syntax *syntax);
