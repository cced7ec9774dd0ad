/* Merging, done lazily: nothing is evaluated until it is asked for, and then only one level deep.
 *
 * Every field is a ValueSlot with a stack of Definitions. Its value is the latest one, merged with those below for as
 * long as they are objects. So a definition that is overridden is never evaluated, one field can refer to its
 * neighbour without a cycle, and a field that refers to itself simply reads the rest of its stack. */
#pragma once

#include "hocon/reader.h"

typedef struct ValueSlot ValueSlot;
typedef struct LazyValue LazyValue;
typedef struct Definition Definition;

/* A field that is being redefined in terms of itself: inside `a = ${a} { ... }`, the path `a` means what a was
 * before. A list of these, innermost first, is the scope in which a definition looks up its substitutions. */
typedef struct SelfReference {
    const ValueSlot *slot;
    Definition *top; /* the latest of the slot's definitions that the path can see */
    const struct SelfReference *outer;
} SelfReference;

/* One of the objects that a definition merges: either written in place (`literal`) or `substituted`. */
typedef struct MergePart {
    const Syntax *literal;
    LazyValue *substituted;
    struct MergePart *earlier;
} MergePart;

/* The result of one definition, before it is merged with earlier ones. It has `parts` if it is an object and a
 * `lazy` value if it is anything else. It has neither if it was an optional substitution that found nothing. */
typedef struct Evaluation {
    MergePart *parts; /* a list, from the last part to the first */
    LazyValue *lazy;
    bool extends_itself; /* it starts with the slot's earlier value, an object, which `parts` leaves out */
} Evaluation;

struct Definition {
    const Syntax *syntax; /* if `inherited` is set, it only gives the key and the origins */
    ValueSlot *inherited;
    const SelfReference *scope;
    Definition *earlier;
    Evaluation evaluation;
    LazyValue *merged; /* the slot's value with this as its latest definition */
    bool is_evaluated, has_merged;
};

struct ValueSlot {
    const ValueSlot *parent; /* NULL for the root and for the items of arrays */
    Definition *latest;
    Definition *evaluating;
    bool is_substituted;
};

/* A value whose type is known, but whose members may not have been merged or evaluated yet. */
struct LazyValue {
    HoconType type;
    Origin origin;
    const MeasuredValue *finished; /* always set for a scalar */
    ValueSlot **members;           /* an array's items, or an object's fields once it is opened */
    int32_t count;
    int32_t spare;   /* room after an array's items that no longer array has claimed */
    ValueSlot *slot; /* an object is what this slot's stack gives, from `top` down */
    Definition *top;
    LazyValue *same_as; /* set if the object is just a substitution of that one */
    int32_t *index;     /* a hash table of field numbers plus one; NULL in a small object */
    uint32_t index_mask;
    bool is_open, is_opening, is_finishing;
    bool hides_earlier; /* it replaced something that was no object, so it merges with nothing older */
};

typedef struct Resolver {
    HoconReader *reader;
    Arena *arena;
    ValueSlot *root;
    LazyValue *invalid;
    int32_t depth;
    int32_t suggestions_left;
} Resolver;

ValueSlot *merge_new_slot(Resolver *resolver, const Syntax *syntax, const SelfReference *scope);

/* The scope for what is written inside a definition. */
const SelfReference *merge_inner_scope(Resolver *resolver, const ValueSlot *slot, const Definition *definition);

/* The slot's value from `top` down, or NULL if it has none. */
LazyValue *merge_value_from(Resolver *resolver, ValueSlot *slot, Definition *top);

/* Its whole value; or while one of its definitions is being evaluated, its value before that one. */
LazyValue *merge_value(Resolver *resolver, ValueSlot *slot);

/* Merges the members of an object, one level deep. Returns it, or its `same_as`; NULL after an error. */
LazyValue *merge_open(Resolver *resolver, LazyValue *object);
ValueSlot *merge_find(const LazyValue *opened, Key key);

static inline Key slot_key(const ValueSlot *slot) {
    return slot->latest->syntax->key;
}
