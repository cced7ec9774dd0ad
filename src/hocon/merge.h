/* Merging, done lazily: nothing is evaluated until it is asked for, and then only one level deep.
 *
 * Every field is a Slot with a stack of Definitions. Its value is the latest one, merged with those below for as
 * long as they are objects. So a definition that is overridden is never evaluated, one field can refer to its
 * neighbour without a cycle, and a field that refers to itself simply reads the rest of its stack. */
#pragma once

#include "hocon/reader.h"

typedef struct Slot Slot;
typedef struct Shape Shape;
typedef struct Definition Definition;

/* Inside `a = ${a} { ... }`, the path `a` means what a was before. */
typedef struct SelfReference {
    const Slot *slot;
    Definition *top; /* the part of the slot's stack that shows */
    const struct SelfReference *outer;
} SelfReference;

/* One of the objects that are merged into another: written in place, or substituted from elsewhere. */
typedef struct MergePart {
    const Syntax *literal;
    Shape *substituted;
    struct MergePart *earlier;
} MergePart;

/* What an expression gives by itself: objects to merge, another value, or with neither, nothing. */
typedef struct Evaluation {
    MergePart *parts; /* the last first */
    Shape *shape;
    bool extends_itself; /* it starts with the slot's earlier value, an object, which `parts` leaves out */
} Evaluation;

struct Definition {
    const Syntax *syntax; /* if `inherited` is set, it only gives the key and the origins */
    Slot *inherited;
    const SelfReference *scope;
    Definition *earlier;
    Evaluation outcome;
    Shape *merged; /* the slot's value with this as its latest definition */
    bool has_outcome, has_merged;
};

struct Slot {
    const Slot *parent; /* NULL for the root and for the items of arrays */
    Definition *latest;
    Definition *evaluating;
    bool is_substituted;
};

/* A value whose type is known, but maybe not yet what it holds. */
struct Shape {
    HoconType type;
    Origin origin;
    const Measured *finished; /* always set for a scalar */
    Slot **members;           /* an array's items, or an object's fields once it is opened */
    int32_t count;
    int32_t spare; /* room after an array's items that no longer array has claimed */
    Slot *slot;    /* an object is what this slot's stack gives, from `top` down */
    Definition *top;
    Shape *same_as; /* the object is only another name for this one */
    int32_t *index; /* a hash table of field numbers plus one; NULL in a small object */
    uint32_t index_mask;
    bool is_open, is_opening, is_finishing;
    bool hides_earlier; /* it replaced something that was no object, so it merges with nothing older */
};

typedef struct Resolver {
    HoconReader *reader;
    Arena *arena;
    Slot *root;
    Shape *invalid;
    int32_t depth;
    int32_t suggestions_left;
} Resolver;

Slot *merge_new_slot(Resolver *resolver, const Syntax *syntax, const SelfReference *scope);

/* The scope for what is written inside a definition. */
const SelfReference *merge_inner_scope(Resolver *resolver, const Slot *slot, const Definition *definition);

/* The slot's value from `top` down, or NULL if it has none. */
Shape *merge_value_from(Resolver *resolver, Slot *slot, Definition *top);

/* Its whole value; or while one of its definitions is being evaluated, its value before that one. */
Shape *merge_value(Resolver *resolver, Slot *slot);

/* The object with its members filled in, which may be another that it only names. NULL after an error. */
Shape *merge_open(Resolver *resolver, Shape *object);
Slot *merge_find(const Shape *opened, Key key);

static inline Key slot_key(const Slot *slot) {
    return slot->latest->syntax->key;
}
