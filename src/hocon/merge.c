#include "hocon/merge.h"

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "hocon/evaluate.h"

enum { MOST_UNHASHED_FIELDS = 8 };

/* A part with the scope that it has in one merge, in a list that runs from first to last. */
typedef struct ScopedPart {
    const MergePart
        *part; /* NULL for a definition that gave nothing: listing it keeps the work within the memory limit */
    const SelfReference *scope;
    struct ScopedPart *later;
} ScopedPart;

static void define(Resolver *resolver, Slot *slot, Definition definition) {
    definition.earlier = slot->latest;
    slot->latest = ARENA_NEW(resolver->arena, Definition, 1);
    *slot->latest = definition;
}

Slot *merge_new_slot(Resolver *resolver, const Syntax *syntax, const SelfReference *scope) {
    Slot *slot = ARENA_NEW(resolver->arena, Slot, 1);
    define(resolver, slot, (Definition){.syntax = syntax, .scope = scope});
    return slot;
}

static const SelfReference *narrow(Resolver *resolver, const Slot *slot, Definition *top, const SelfReference *outer) {
    if (!top || top == slot->latest) return outer;
    SelfReference *scope = ARENA_NEW(resolver->arena, SelfReference, 1);
    *scope = (SelfReference){slot, top, outer};
    return scope;
}

static bool joins_substitution(const Definition *definition) {
    const Syntax *syntax = definition->syntax;
    if (definition->inherited || syntax->kind != SYNTAX_CONCATENATION) return false;
    for (const Syntax *piece = syntax_first(syntax); piece; piece = syntax_next(syntax, piece))
        if (piece->kind == SYNTAX_SUBSTITUTION) return true;
    return false;
}

const SelfReference *merge_inner_scope(Resolver *resolver, const Slot *slot, const Definition *definition) {
    return narrow(resolver, slot, joins_substitution(definition) ? definition->earlier : NULL, definition->scope);
}

/* Counts one more thing that waits for another. Its caller counts down again. */
static bool go_deeper(Resolver *resolver, Origin origin) {
    if (++resolver->depth > HOCON_MAX_CHAIN + 1)
        reader_give_up(resolver->reader, origin, "this chain of substitutions is too long: the limit is %d",
                       HOCON_MAX_CHAIN);
    return reader_can_afford(resolver->reader, 0, 1, origin);
}

static void evaluate_once(Resolver *resolver, Slot *slot, Definition *definition) {
    Definition *outer = slot->evaluating;
    slot->evaluating = definition;
    bool allowed = go_deeper(resolver, syntax_origin(definition->syntax));
    definition->outcome =
        allowed ? evaluate_definition(resolver, slot, definition) : (Evaluation){.shape = resolver->invalid};
    definition->has_outcome = true;
    resolver->depth--;
    slot->evaluating = outer;
}

static const Evaluation *outcome_of(Resolver *resolver, Slot *slot, Definition *definition) {
    if (definition->has_outcome) return &definition->outcome;
    /* A long run of += is evaluated from its start, so that it is no chain. */
    Definition **run = NULL;
    for (Definition *at = definition;
         at->earlier && !at->earlier->has_outcome && evaluate_needs_earlier(resolver, slot, at); at = at->earlier)
        arrput(run, at->earlier);
    for (int32_t i = arrcount(run) - 1; i >= 0; i--) evaluate_once(resolver, slot, run[i]);
    arrfree(run);
    evaluate_once(resolver, slot, definition);
    return &definition->outcome;
}

Shape *merge_value_from(Resolver *resolver, Slot *slot, Definition *top) {
    Shape *value = NULL;
    for (Definition *at = top; at && !value; at = at->earlier) {
        if (at->has_merged) {
            value = at->merged;
            break;
        }
        const Evaluation *outcome = outcome_of(resolver, slot, at);
        value = outcome->shape;
        if (outcome->parts || outcome->extends_itself) {
            value = ARENA_NEW(resolver->arena, Shape, 1);
            *value = (Shape){.type = HOCON_OBJECT, .origin = syntax_origin(at->syntax), .slot = slot, .top = at};
        }
    }
    if (top) {
        top->merged = value;
        top->has_merged = true;
    }
    return value;
}

Shape *merge_value(Resolver *resolver, Slot *slot) {
    return merge_value_from(resolver, slot, slot->evaluating ? slot->evaluating->earlier : slot->latest);
}

static int32_t *index_entry(const Shape *object, Key key) {
    uint32_t at = (uint32_t)hash_bytes(key.text, (size_t)key.length) & object->index_mask;
    while (object->index[at] && !key_equal(slot_key(object->members[object->index[at] - 1]), key))
        at = (at + 1) & object->index_mask;
    return &object->index[at];
}

Slot *merge_find(const Shape *opened, Key key) {
    if (opened->index) {
        int32_t number = *index_entry(opened, key);
        return number ? opened->members[number - 1] : NULL;
    }
    for (int32_t i = 0; i < opened->count; i++)
        if (key_equal(slot_key(opened->members[i]), key)) return opened->members[i];
    return NULL;
}

static void add_member(Resolver *resolver, Shape *object, Definition definition) {
    Slot *slot = merge_find(object, definition.syntax->key);
    if (!slot) {
        slot = ARENA_NEW(resolver->arena, Slot, 1);
        slot->parent = object->slot;
        if (object->index) *index_entry(object, definition.syntax->key) = object->count + 1;
        object->members[object->count++] = slot;
    }
    define(resolver, slot, definition);
}

static Shape *named_object(Shape *opened) {
    return opened->same_as ? opened->same_as : opened;
}

static ScopedPart *add_layer(Resolver *resolver, const MergePart *part, const SelfReference *scope, ScopedPart *later) {
    ScopedPart *layer = ARENA_NEW(resolver->arena, ScopedPart, 1);
    *layer = (ScopedPart){part, scope, later};
    return layer;
}

/* Walks down the stack for as long as it holds objects, and opens those that are substituted. */
static bool gather_layers(Resolver *resolver, Shape *object, ScopedPart **layers) {
    Slot *slot = object->slot;
    Definition *shown = slot->latest->merged == object ? NULL : object->top;
    for (Definition *at = object->top; at && !object->hides_earlier; at = at->earlier) {
        const Evaluation *outcome = outcome_of(resolver, slot, at);
        if (outcome->shape == resolver->invalid) return false;
        object->hides_earlier = outcome->shape != NULL;
        const SelfReference *scope = merge_inner_scope(resolver, slot, at);
        if (scope == at->scope) scope = narrow(resolver, slot, shown, scope);
        if (!outcome->parts) *layers = add_layer(resolver, NULL, NULL, *layers);
        for (const MergePart *part = outcome->parts; part && !object->hides_earlier; part = part->earlier) {
            Definition *outer = slot->evaluating;
            slot->evaluating = at;
            bool opened = part->literal || merge_open(resolver, part->substituted);
            slot->evaluating = outer;
            if (!opened) return false;
            object->hides_earlier = part->substituted && part->substituted->hides_earlier;
            *layers = add_layer(resolver, part, scope, *layers);
        }
        if (outcome->extends_itself) shown = at->earlier;
    }
    return true;
}

static bool make_room(Resolver *resolver, Shape *object, const ScopedPart *layers) {
    size_t most = 0;
    for (const ScopedPart *layer = layers; layer; layer = layer->later) {
        const MergePart *part = layer->part;
        if (part)
            most += (size_t)(part->literal ? syntax_count(part->literal) : named_object(part->substituted)->count);
    }
    if (!reader_can_afford(resolver->reader, most, sizeof(Definition) + sizeof(Slot), object->origin)) return false;
    object->members = ARENA_NEW(resolver->arena, Slot *, most);
    if (most <= MOST_UNHASHED_FIELDS) return true;
    while (object->index_mask < 2 * most) object->index_mask = 2 * object->index_mask + 1;
    object->index = ARENA_NEW(resolver->arena, int32_t, object->index_mask + 1);
    return true;
}

static void add_members(Resolver *resolver, Shape *object, const ScopedPart *layer) {
    const Syntax *literal = layer->part->literal;
    if (literal) {
        for (const Syntax *member = syntax_first(literal); member; member = syntax_next(literal, member))
            add_member(resolver, object, (Definition){.syntax = member, .scope = layer->scope});
        return;
    }
    const Shape *source = named_object(layer->part->substituted);
    for (int32_t i = 0; i < source->count; i++)
        add_member(resolver, object,
                   (Definition){.syntax = source->members[i]->latest->syntax, .inherited = source->members[i]});
}

static Shape *sole_substituted_part(const ScopedPart *layers) {
    const MergePart *sole = NULL;
    for (const ScopedPart *layer = layers; layer; layer = layer->later) {
        if (sole && layer->part) return NULL;
        if (layer->part) sole = layer->part;
    }
    return sole && sole->substituted ? named_object(sole->substituted) : NULL;
}

static bool fill(Resolver *resolver, Shape *object) {
    ScopedPart *layers = NULL;
    if (!gather_layers(resolver, object, &layers)) return false;
    object->same_as = sole_substituted_part(layers);
    if (object->same_as) return true;
    if (!make_room(resolver, object, layers)) return false;
    for (const ScopedPart *layer = layers; layer; layer = layer->later)
        if (layer->part) add_members(resolver, object, layer);
    return true;
}

Shape *merge_open(Resolver *resolver, Shape *object) {
    if (object->is_opening) {
        reader_error(resolver->reader, object->origin,
                     "this object needs itself to be built: its substitutions form a cycle");
        return NULL;
    }
    if (!object->is_open) {
        object->is_opening = true;
        if (!go_deeper(resolver, object->origin) || !fill(resolver, object)) object->same_as = resolver->invalid;
        resolver->depth--;
        object->is_opening = false;
        object->is_open = true;
    }
    return object->same_as == resolver->invalid ? NULL : named_object(object);
}
