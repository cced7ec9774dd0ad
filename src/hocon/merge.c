#include "hocon/merge.h"

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "hocon/evaluate.h"

enum { MOST_UNHASHED_FIELDS = 8 };

/* A MergePart, with the self-references that apply to it in this merge. The list runs from first to last. A
 * definition that gave nothing is listed too, with a NULL part, so that the memory limit also bounds the work. */
typedef struct ScopedPart {
    const MergePart *part;
    const SelfReference *scope;
    struct ScopedPart *later;
} ScopedPart;

static void define(Resolver *resolver, ValueSlot *slot, Definition definition) {
    definition.earlier = slot->latest;
    slot->latest = ARENA_NEW(resolver->arena, Definition, 1);
    *slot->latest = definition;
}

ValueSlot *merge_new_slot(Resolver *resolver, const Syntax *syntax, const SelfReference *scope) {
    ValueSlot *slot = ARENA_NEW(resolver->arena, ValueSlot, 1);
    define(resolver, slot, (Definition){.syntax = syntax, .scope = scope});
    return slot;
}

static const SelfReference *add_self_reference(Resolver *resolver, const ValueSlot *slot, Definition *top,
                                               const SelfReference *outer) {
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

const SelfReference *merge_inner_scope(Resolver *resolver, const ValueSlot *slot, const Definition *definition) {
    return add_self_reference(resolver, slot, joins_substitution(definition) ? definition->earlier : NULL,
                              definition->scope);
}

/* Enters one more level of a chain of substitutions, and checks the limit. The caller decrements `depth`. */
static bool go_deeper(Resolver *resolver, Origin origin) {
    if (++resolver->depth > HOCON_MAX_CHAIN + 1)
        reader_give_up(resolver->reader, origin, "this chain of substitutions is too long: the limit is %d",
                       HOCON_MAX_CHAIN);
    return reader_can_afford(resolver->reader, 0, 1, origin);
}

static void evaluate_once(Resolver *resolver, ValueSlot *slot, Definition *definition) {
    Definition *outer = slot->evaluating;
    slot->evaluating = definition;
    bool allowed = go_deeper(resolver, syntax_origin(definition->syntax));
    definition->evaluation =
        allowed ? evaluate_definition(resolver, slot, definition) : (Evaluation){.lazy = resolver->invalid};
    definition->is_evaluated = true;
    resolver->depth--;
    slot->evaluating = outer;
}

static const Evaluation *evaluation_of(Resolver *resolver, ValueSlot *slot, Definition *definition) {
    if (definition->is_evaluated) return &definition->evaluation;
    /* A run of += is evaluated from its oldest, so that it does not recurse and count as a chain. */
    Definition **run = NULL;
    for (Definition *at = definition;
         at->earlier && !at->earlier->is_evaluated && evaluate_needs_earlier(resolver, slot, at); at = at->earlier)
        arrput(run, at->earlier);
    for (int32_t i = arrcount(run) - 1; i >= 0; i--) evaluate_once(resolver, slot, run[i]);
    arrfree(run);
    evaluate_once(resolver, slot, definition);
    return &definition->evaluation;
}

LazyValue *merge_value_from(Resolver *resolver, ValueSlot *slot, Definition *top) {
    LazyValue *value = NULL;
    for (Definition *at = top; at && !value; at = at->earlier) {
        if (at->has_merged) {
            value = at->merged;
            break;
        }
        const Evaluation *evaluation = evaluation_of(resolver, slot, at);
        value = evaluation->lazy;
        if (evaluation->parts || evaluation->extends_itself) {
            value = ARENA_NEW(resolver->arena, LazyValue, 1);
            *value = (LazyValue){.type = HOCON_OBJECT, .origin = syntax_origin(at->syntax), .slot = slot, .top = at};
        }
    }
    if (top) {
        top->merged = value;
        top->has_merged = true;
    }
    return value;
}

LazyValue *merge_value(Resolver *resolver, ValueSlot *slot) {
    return merge_value_from(resolver, slot, slot->evaluating ? slot->evaluating->earlier : slot->latest);
}

static int32_t *index_entry(const LazyValue *object, Key key) {
    uint32_t at = (uint32_t)hash_bytes(key.text, (size_t)key.length) & object->index_mask;
    while (object->index[at] && !key_equal(slot_key(object->members[object->index[at] - 1]), key))
        at = (at + 1) & object->index_mask;
    return &object->index[at];
}

ValueSlot *merge_find(const LazyValue *opened, Key key) {
    if (opened->index) {
        int32_t number = *index_entry(opened, key);
        return number ? opened->members[number - 1] : NULL;
    }
    for (int32_t i = 0; i < opened->count; i++)
        if (key_equal(slot_key(opened->members[i]), key)) return opened->members[i];
    return NULL;
}

static void add_member(Resolver *resolver, LazyValue *object, Definition definition) {
    ValueSlot *slot = merge_find(object, definition.syntax->key);
    if (!slot) {
        slot = ARENA_NEW(resolver->arena, ValueSlot, 1);
        slot->parent = object->slot;
        if (object->index) *index_entry(object, definition.syntax->key) = object->count + 1;
        object->members[object->count++] = slot;
    }
    define(resolver, slot, definition);
}

static LazyValue *follow_alias(LazyValue *opened) {
    return opened->same_as ? opened->same_as : opened;
}

static ScopedPart *add_part(Resolver *resolver, const MergePart *part, const SelfReference *scope, ScopedPart *later) {
    ScopedPart *scoped = ARENA_NEW(resolver->arena, ScopedPart, 1);
    *scoped = (ScopedPart){part, scope, later};
    return scoped;
}

/* Walks down the stack for as long as it holds objects, and opens those that are substituted. */
static bool gather_parts(Resolver *resolver, LazyValue *object, ScopedPart **parts) {
    ValueSlot *slot = object->slot;
    Definition *visible_top = slot->latest->merged == object ? NULL : object->top;
    for (Definition *at = object->top; at && !object->hides_earlier; at = at->earlier) {
        const Evaluation *evaluation = evaluation_of(resolver, slot, at);
        if (evaluation->lazy == resolver->invalid) return false;
        object->hides_earlier = evaluation->lazy != NULL;
        const SelfReference *scope = merge_inner_scope(resolver, slot, at);
        if (scope == at->scope) scope = add_self_reference(resolver, slot, visible_top, scope);
        if (!evaluation->parts) *parts = add_part(resolver, NULL, NULL, *parts);
        for (const MergePart *part = evaluation->parts; part && !object->hides_earlier; part = part->earlier) {
            Definition *outer = slot->evaluating;
            slot->evaluating = at;
            bool opened = part->literal || merge_open(resolver, part->substituted);
            slot->evaluating = outer;
            if (!opened) return false;
            object->hides_earlier = part->substituted && part->substituted->hides_earlier;
            *parts = add_part(resolver, part, scope, *parts);
        }
        if (evaluation->extends_itself) visible_top = at->earlier;
    }
    return true;
}

static bool make_room(Resolver *resolver, LazyValue *object, const ScopedPart *parts) {
    size_t most = 0;
    for (const ScopedPart *scoped = parts; scoped; scoped = scoped->later) {
        const MergePart *part = scoped->part;
        if (part)
            most += (size_t)(part->literal ? syntax_count(part->literal) : follow_alias(part->substituted)->count);
    }
    if (!reader_can_afford(resolver->reader, most, sizeof(Definition) + sizeof(ValueSlot), object->origin))
        return false;
    object->members = ARENA_NEW(resolver->arena, ValueSlot *, most);
    if (most <= MOST_UNHASHED_FIELDS) return true;
    while (object->index_mask < 2 * most) object->index_mask = 2 * object->index_mask + 1;
    object->index = ARENA_NEW(resolver->arena, int32_t, object->index_mask + 1);
    return true;
}

static void add_members(Resolver *resolver, LazyValue *object, const ScopedPart *scoped) {
    const Syntax *literal = scoped->part->literal;
    if (literal) {
        for (const Syntax *member = syntax_first(literal); member; member = syntax_next(literal, member))
            add_member(resolver, object, (Definition){.syntax = member, .scope = scoped->scope});
        return;
    }
    const LazyValue *source = follow_alias(scoped->part->substituted);
    for (int32_t i = 0; i < source->count; i++)
        add_member(resolver, object,
                   (Definition){.syntax = source->members[i]->latest->syntax, .inherited = source->members[i]});
}

static LazyValue *sole_substituted_part(const ScopedPart *parts) {
    const MergePart *sole = NULL;
    for (const ScopedPart *scoped = parts; scoped; scoped = scoped->later) {
        if (sole && scoped->part) return NULL;
        if (scoped->part) sole = scoped->part;
    }
    return sole && sole->substituted ? follow_alias(sole->substituted) : NULL;
}

static bool merge_members(Resolver *resolver, LazyValue *object) {
    ScopedPart *parts = NULL;
    if (!gather_parts(resolver, object, &parts)) return false;
    object->same_as = sole_substituted_part(parts);
    if (object->same_as) return true;
    if (!make_room(resolver, object, parts)) return false;
    for (const ScopedPart *scoped = parts; scoped; scoped = scoped->later)
        if (scoped->part) add_members(resolver, object, scoped);
    return true;
}

LazyValue *merge_open(Resolver *resolver, LazyValue *object) {
    if (object->is_opening) {
        reader_error(resolver->reader, object->origin,
                     "this object needs itself to be built: its substitutions form a cycle");
        return NULL;
    }
    if (!object->is_open) {
        object->is_opening = true;
        if (!go_deeper(resolver, object->origin) || !merge_members(resolver, object))
            object->same_as = resolver->invalid;
        resolver->depth--;
        object->is_opening = false;
        object->is_open = true;
    }
    return object->same_as == resolver->invalid ? NULL : follow_alias(object);
}
