#include "hocon/evaluate.h"

#include <stdlib.h>

#include "base/memory/array.h"
#include "hocon/lookup.h"

/* An evaluated piece of a concatenation. An object that is written in place stays syntax, and has no LazyValue. */
typedef struct Piece {
    const Syntax *syntax;
    LazyValue *lazy;
} Piece;

static HoconType piece_type(Piece piece) {
    return piece.lazy ? piece.lazy->type : HOCON_OBJECT;
}

static LazyValue *new_shape(Resolver *resolver, HoconType type, Origin origin) {
    LazyValue *lazy = ARENA_NEW(resolver->arena, LazyValue, 1);
    lazy->type = type;
    lazy->origin = origin;
    return lazy;
}

static LazyValue *scalar_shape(Resolver *resolver, const MeasuredValue *scalar) {
    if (scalar->value.type == HOCON_INVALID) return resolver->invalid;
    LazyValue *lazy = new_shape(resolver, scalar->value.type, scalar->value.origin);
    lazy->finished = scalar;
    return lazy;
}

static LazyValue *array_shape(Resolver *resolver, const Syntax *array, const SelfReference *scope) {
    size_t count = (size_t)syntax_count(array);
    if (!reader_can_afford(resolver->reader, count, sizeof(ValueSlot) + sizeof(Definition), syntax_origin(array)))
        return resolver->invalid;
    LazyValue *lazy = new_shape(resolver, HOCON_ARRAY, syntax_origin(array));
    lazy->members = ARENA_NEW(resolver->arena, ValueSlot *, count);
    for (const Syntax *item = syntax_first(array); item; item = syntax_next(array, item))
        lazy->members[lazy->count++] = merge_new_slot(resolver, item, scope);
    return lazy;
}

static MergePart *add_part(Resolver *resolver, Piece piece, MergePart *earlier) {
    MergePart *part = ARENA_NEW(resolver->arena, MergePart, 1);
    *part = (MergePart){piece.lazy ? NULL : piece.syntax, piece.lazy, earlier};
    return part;
}

static Evaluation join_objects(Resolver *resolver, const Definition *definition, const Piece *pieces, int32_t count) {
    const LazyValue *before = definition->earlier ? definition->earlier->merged : NULL;
    Evaluation evaluation = {.extends_itself = before && pieces[0].lazy == before};
    for (int32_t i = evaluation.extends_itself; i < count; i++)
        evaluation.parts = add_part(resolver, pieces[i], evaluation.parts);
    return evaluation;
}

static LazyValue *join_texts(Resolver *resolver, Origin origin, const Piece *pieces, int32_t count) {
    int32_t length = 0;
    for (int32_t i = 0; i < count; i++) length = int_add(length, pieces[i].lazy->finished->value.count);
    if (!reader_allows_size(resolver->reader, length, origin)) return resolver->invalid;
    char *text = arena_alloc(resolver->arena, (size_t)length + 1);
    MeasuredValue *joined = ARENA_NEW(resolver->arena, MeasuredValue, 1);
    joined->value = (HoconValue){.type = HOCON_STRING, .count = length, .origin = origin, .text = text};
    syntax_measure(joined);
    for (int32_t i = 0; i < count; i++) {
        const HoconValue *value = &pieces[i].lazy->finished->value;
        memcpy(text, value->text, (size_t)value->count);
        text += value->count;
    }
    return scalar_shape(resolver, joined);
}

/* The result takes over the spare room of the first array, so that each += costs only what it adds. */
static LazyValue *join_arrays(Resolver *resolver, Origin origin, const Piece *pieces, int32_t count) {
    LazyValue *first = pieces[0].lazy;
    int32_t added = 0;
    for (int32_t i = 1; i < count; i++) added = int_add(added, pieces[i].lazy->count);
    int32_t total = int_add(first->count, added);
    LazyValue *joined = new_shape(resolver, HOCON_ARRAY, origin);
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
            !reader_can_afford(resolver->reader, capacity, sizeof(ValueSlot *), origin))
            return resolver->invalid;
        joined->members = ARENA_NEW(resolver->arena, ValueSlot *, capacity);
    }
    for (int32_t i = fits; i < count; i++)
        for (int32_t j = 0; j < pieces[i].lazy->count; j++)
            joined->members[joined->count++] = pieces[i].lazy->members[j];
    return joined;
}

/* The number that a key spells, or -1. */
static long key_number(const ValueSlot *slot) {
    enum { MOST_DIGITS = 9 };
    Key key = slot_key(slot);
    bool numeric = key.length > 0 && key.length <= MOST_DIGITS && strspn(key.text, "0123456789") == (size_t)key.length;
    return numeric ? strtol(key.text, NULL, 10) : -1;
}

static int compare_key_numbers(const void *a, const void *b) {
    const ValueSlot *left = *(ValueSlot *const *)a, *right = *(ValueSlot *const *)b;
    long difference = key_number(left) - key_number(right);
    return difference ? (int)difference : slot_key(left).length - slot_key(right).length;
}

/* Beside an array, an object with keys such as 0 and 1 stands for the array of their values. */
static void convert_numbered_object(Resolver *resolver, const SelfReference *scope, Piece *piece) {
    LazyValue *lazy = piece->lazy ? piece->lazy : merge_value(resolver, merge_new_slot(resolver, piece->syntax, scope));
    const LazyValue *object = lazy->type == HOCON_OBJECT ? merge_open(resolver, lazy) : NULL;
    if (!object || !reader_can_afford(resolver->reader, (size_t)object->count, sizeof(ValueSlot *), lazy->origin))
        return;
    LazyValue *array = new_shape(resolver, HOCON_ARRAY, object->origin);
    array->members = ARENA_NEW(resolver->arena, ValueSlot *, object->count);
    for (int32_t i = 0; i < object->count; i++)
        if (key_number(object->members[i]) >= 0) array->members[array->count++] = object->members[i];
    qsort(array->members, (size_t)array->count, sizeof(ValueSlot *), compare_key_numbers);
    if (array->count) piece->lazy = array;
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
    return (Evaluation){.lazy = resolver->invalid};
}

static Evaluation join(Resolver *resolver, const Definition *definition, Piece *pieces, int32_t count) {
    HoconType widest = HOCON_NULL;
    bool has_array = false;
    for (int32_t i = 0; i < count; i++) {
        if (piece_type(pieces[i]) > widest) widest = piece_type(pieces[i]);
        has_array |= piece_type(pieces[i]) == HOCON_ARRAY;
    }
    if (widest == HOCON_INVALID) return (Evaluation){.lazy = resolver->invalid};
    if (count == 0) return (Evaluation){0};
    if (count == 1 && widest != HOCON_OBJECT) return (Evaluation){.lazy = pieces[0].lazy};
    Origin origin = syntax_origin(definition->syntax);
    if (widest <= HOCON_STRING) return (Evaluation){.lazy = join_texts(resolver, origin, pieces, count)};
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
    if (has_array) return (Evaluation){.lazy = join_arrays(resolver, origin, pieces, kept)};
    return join_objects(resolver, definition, pieces, kept);
}

/* Walks the pieces of a concatenation. Any other value is treated as a concatenation of one piece. */
static const Syntax *next_piece(const Syntax *whole, const Syntax *piece) {
    if (whole->kind != SYNTAX_CONCATENATION) return piece ? NULL : whole;
    return piece ? syntax_next(whole, piece) : syntax_first(whole);
}

bool evaluate_needs_earlier(const Resolver *resolver, const ValueSlot *slot, const Definition *definition) {
    if (definition->inherited) return false;
    for (const Syntax *piece = NULL; (piece = next_piece(definition->syntax, piece));)
        if (piece->kind == SYNTAX_SUBSTITUTION &&
            lookup_own_keys(resolver, slot, piece->substitution->keys, piece->substitution->count))
            return true;
    return false;
}

Evaluation evaluate_definition(Resolver *resolver, ValueSlot *slot, Definition *definition) {
    if (definition->inherited) {
        Piece piece = {definition->syntax, merge_value(resolver, definition->inherited)};
        return join(resolver, definition, &piece, piece.lazy != NULL);
    }
    const SelfReference *scope = merge_inner_scope(resolver, slot, definition);
    Piece *pieces = NULL;
    for (const Syntax *syntax = NULL; (syntax = next_piece(definition->syntax, syntax));) {
        Piece piece = {syntax, NULL};
        if (syntax->kind == SYNTAX_SUBSTITUTION) {
            piece.lazy = lookup_substitution(resolver, slot, definition, syntax);
            if (!piece.lazy) continue;
        } else if (syntax->kind == SYNTAX_ARRAY) {
            piece.lazy = array_shape(resolver, syntax, scope);
        } else if (syntax->kind != SYNTAX_OBJECT) {
            piece.lazy = scalar_shape(resolver, &syntax->plain);
        }
        arrput(pieces, piece);
        if (!reader_can_afford(resolver->reader, 0, 1, syntax_origin(syntax))) break;
    }
    Evaluation evaluation = join(resolver, definition, pieces, arrcount(pieces));
    arrfree(pieces);
    return evaluation;
}
