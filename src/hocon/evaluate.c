#include "hocon/evaluate.h"

#include <stdlib.h>

#include "base/memory/array.h"
#include "hocon/lookup.h"

/* An evaluated piece of a concatenation. An object that is written in place has no shape. */
typedef struct Piece {
    const Syntax *syntax;
    Shape *shape;
} Piece;

static HoconType piece_type(Piece piece) {
    return piece.shape ? piece.shape->type : HOCON_OBJECT;
}

static Shape *new_shape(Resolver *resolver, HoconType type, Origin origin) {
    Shape *shape = ARENA_NEW(resolver->arena, Shape, 1);
    shape->type = type;
    shape->origin = origin;
    return shape;
}

static Shape *scalar_shape(Resolver *resolver, const Measured *scalar) {
    if (scalar->value.type == HOCON_INVALID) return resolver->invalid;
    Shape *shape = new_shape(resolver, scalar->value.type, scalar->value.origin);
    shape->finished = scalar;
    return shape;
}

static Shape *array_shape(Resolver *resolver, const Syntax *array, const SelfReference *scope) {
    size_t count = (size_t)syntax_count(array);
    if (!reader_can_afford(resolver->reader, count, sizeof(Slot) + sizeof(Definition), syntax_origin(array)))
        return resolver->invalid;
    Shape *shape = new_shape(resolver, HOCON_ARRAY, syntax_origin(array));
    shape->members = ARENA_NEW(resolver->arena, Slot *, count);
    for (const Syntax *item = syntax_first(array); item; item = syntax_next(array, item))
        shape->members[shape->count++] = merge_new_slot(resolver, item, scope);
    return shape;
}

static MergePart *add_part(Resolver *resolver, Piece piece, MergePart *earlier) {
    MergePart *part = ARENA_NEW(resolver->arena, MergePart, 1);
    *part = (MergePart){piece.shape ? NULL : piece.syntax, piece.shape, earlier};
    return part;
}

static Evaluation join_objects(Resolver *resolver, const Definition *definition, const Piece *pieces, int32_t count) {
    const Shape *before = definition->earlier ? definition->earlier->merged : NULL;
    Evaluation outcome = {.extends_itself = before && pieces[0].shape == before};
    for (int32_t i = outcome.extends_itself; i < count; i++)
        outcome.parts = add_part(resolver, pieces[i], outcome.parts);
    return outcome;
}

static Shape *join_texts(Resolver *resolver, Origin origin, const Piece *pieces, int32_t count) {
    int32_t length = 0;
    for (int32_t i = 0; i < count; i++) length = int_add(length, pieces[i].shape->finished->value.count);
    if (!reader_allows_size(resolver->reader, length, origin)) return resolver->invalid;
    char *text = arena_alloc(resolver->arena, (size_t)length + 1);
    Measured *joined = ARENA_NEW(resolver->arena, Measured, 1);
    joined->value = (HoconValue){.type = HOCON_STRING, .count = length, .origin = origin, .text = text};
    syntax_measure(joined);
    for (int32_t i = 0; i < count; i++) {
        const HoconValue *value = &pieces[i].shape->finished->value;
        memcpy(text, value->text, (size_t)value->count);
        text += value->count;
    }
    return scalar_shape(resolver, joined);
}

/* The result takes over the spare room of the first array, so that each += costs only what it adds. */
static Shape *join_arrays(Resolver *resolver, Origin origin, const Piece *pieces, int32_t count) {
    Shape *first = pieces[0].shape;
    int32_t added = 0;
    for (int32_t i = 1; i < count; i++) added = int_add(added, pieces[i].shape->count);
    int32_t total = int_add(first->count, added);
    Shape *joined = new_shape(resolver, HOCON_ARRAY, origin);
    bool fits = added <= first->spare;
    if (fits) {
        joined->members = first->members;
        joined->count = first->count;
        joined->spare = first->spare - added;
        first->spare = 0;
    } else {
        joined->spare = total / 2;
        size_t capacity = (size_t)total + (size_t)joined->spare;
        if (!reader_allows_size(resolver->reader, int_percent(total, 100 * BYTES_PER_VALUE), origin) ||
            !reader_can_afford(resolver->reader, capacity, sizeof(Slot *), origin))
            return resolver->invalid;
        joined->members = ARENA_NEW(resolver->arena, Slot *, capacity);
    }
    for (int32_t i = fits; i < count; i++)
        for (int32_t j = 0; j < pieces[i].shape->count; j++)
            joined->members[joined->count++] = pieces[i].shape->members[j];
    return joined;
}

/* The number that a key spells, or -1. */
static long key_number(const Slot *slot) {
    enum { MOST_DIGITS = 9 };
    Key key = slot_key(slot);
    bool numeric = key.length > 0 && key.length <= MOST_DIGITS && strspn(key.text, "0123456789") == (size_t)key.length;
    return numeric ? strtol(key.text, NULL, 10) : -1;
}

static int compare_key_numbers(const void *a, const void *b) {
    const Slot *left = *(Slot *const *)a, *right = *(Slot *const *)b;
    long difference = key_number(left) - key_number(right);
    return difference ? (int)difference : slot_key(left).length - slot_key(right).length;
}

/* Beside an array, an object with keys such as 0 and 1 stands for the array of their values. */
static void convert_numbered_object(Resolver *resolver, const SelfReference *scope, Piece *piece) {
    Shape *shape = piece->shape ? piece->shape : merge_value(resolver, merge_new_slot(resolver, piece->syntax, scope));
    const Shape *object = shape->type == HOCON_OBJECT ? merge_open(resolver, shape) : NULL;
    if (!object || !reader_can_afford(resolver->reader, (size_t)object->count, sizeof(Slot *), shape->origin)) return;
    Shape *array = new_shape(resolver, HOCON_ARRAY, object->origin);
    array->members = ARENA_NEW(resolver->arena, Slot *, object->count);
    for (int32_t i = 0; i < object->count; i++)
        if (key_number(object->members[i]) >= 0) array->members[array->count++] = object->members[i];
    qsort(array->members, (size_t)array->count, sizeof(Slot *), compare_key_numbers);
    if (array->count) piece->shape = array;
}

static Evaluation refuse_mixture(Resolver *resolver, Piece first, Piece other) {
    if (first.syntax->kind == SYNTAX_SUBSTITUTION && first.syntax->substitution->appends) {
        reader_error(resolver->reader, syntax_origin(first.syntax), "+= adds to a list, but this key holds %s",
                     hocon_type_name(piece_type(first)));
    } else {
        reader_error(resolver->reader, syntax_origin(other.syntax),
                     "cannot join %s to %s: a comma, quotes or a value may be missing",
                     hocon_type_name(piece_type(other)), hocon_type_name(piece_type(first)));
    }
    return (Evaluation){.shape = resolver->invalid};
}

static Evaluation join(Resolver *resolver, const Definition *definition, Piece *pieces, int32_t count) {
    HoconType widest = HOCON_NULL;
    bool has_array = false;
    for (int32_t i = 0; i < count; i++) {
        if (piece_type(pieces[i]) > widest) widest = piece_type(pieces[i]);
        has_array |= piece_type(pieces[i]) == HOCON_ARRAY;
    }
    if (widest == HOCON_INVALID) return (Evaluation){.shape = resolver->invalid};
    if (count == 0) return (Evaluation){0};
    if (count == 1 && widest != HOCON_OBJECT) return (Evaluation){.shape = pieces[0].shape};
    Origin origin = syntax_origin(definition->syntax);
    if (widest <= HOCON_STRING) return (Evaluation){.shape = join_texts(resolver, origin, pieces, count)};
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        if (pieces[i].syntax->kind == SYNTAX_SPACE) continue;
        if (has_array && piece_type(pieces[i]) == HOCON_OBJECT)
            convert_numbered_object(resolver, definition->scope, &pieces[i]);
        pieces[kept++] = pieces[i];
    }
    for (int32_t i = 1; i < kept; i++) {
        bool both_text = piece_type(pieces[i]) <= HOCON_STRING && piece_type(pieces[0]) <= HOCON_STRING;
        if (!both_text && piece_type(pieces[i]) != piece_type(pieces[0]))
            return refuse_mixture(resolver, pieces[0], pieces[i]);
    }
    if (has_array) return (Evaluation){.shape = join_arrays(resolver, origin, pieces, kept)};
    return join_objects(resolver, definition, pieces, kept);
}

/* A value that is no concatenation counts as its own only piece. */
static const Syntax *next_piece(const Syntax *whole, const Syntax *piece) {
    if (whole->kind != SYNTAX_CONCATENATION) return piece ? NULL : whole;
    return piece ? syntax_next(whole, piece) : syntax_first(whole);
}

bool evaluate_needs_earlier(const Resolver *resolver, const Slot *slot, const Definition *definition) {
    if (definition->inherited) return false;
    for (const Syntax *piece = NULL; (piece = next_piece(definition->syntax, piece));)
        if (piece->kind == SYNTAX_SUBSTITUTION &&
            lookup_own_keys(resolver, slot, piece->substitution->keys, piece->substitution->count))
            return true;
    return false;
}

Evaluation evaluate_definition(Resolver *resolver, Slot *slot, Definition *definition) {
    if (definition->inherited) {
        Piece piece = {definition->syntax, merge_value(resolver, definition->inherited)};
        return join(resolver, definition, &piece, piece.shape != NULL);
    }
    const SelfReference *scope = merge_inner_scope(resolver, slot, definition);
    Piece *pieces = NULL;
    for (const Syntax *syntax = NULL; (syntax = next_piece(definition->syntax, syntax));) {
        Piece piece = {syntax, NULL};
        if (syntax->kind == SYNTAX_SUBSTITUTION) {
            piece.shape = lookup_substitution(resolver, slot, definition, syntax);
            if (!piece.shape) continue;
        } else if (syntax->kind == SYNTAX_ARRAY) {
            piece.shape = array_shape(resolver, syntax, scope);
        } else if (syntax->kind != SYNTAX_OBJECT) {
            piece.shape = scalar_shape(resolver, &syntax->plain);
        }
        arrput(pieces, piece);
        if (!reader_can_afford(resolver->reader, 0, 1, syntax_origin(syntax))) break;
    }
    Evaluation outcome = join(resolver, definition, pieces, arrcount(pieces));
    arrfree(pieces);
    return outcome;
}
