#include "hocon/lookup.h"

#include "base/text/suggest.h"

/* Where a search ended, for the message if it found nothing. */
typedef struct Miss {
    const LazyValue *object; /* the object that lacks the key */
    Key key;
    bool looked_back;
} Miss;

int32_t lookup_own_keys(const Resolver *resolver, const ValueSlot *slot, const Key *keys, int32_t count) {
    int32_t depth = 0;
    const ValueSlot *top = slot;
    for (; top->parent; top = top->parent) depth++;
    if (top != resolver->root || depth > count) return 0;
    for (int32_t i = depth - 1; i >= 0; i--, slot = slot->parent)
        if (!key_equal(slot_key(slot), keys[i])) return 0;
    return depth;
}

static LazyValue *value_in_scope(Resolver *resolver, ValueSlot *slot, const SelfReference *scope) {
    while (scope && scope->slot != slot) scope = scope->outer;
    return scope && !slot->evaluating ? merge_value_from(resolver, slot, scope->top) : merge_value(resolver, slot);
}

static LazyValue *follow(Resolver *resolver, ValueSlot *slot, const Definition *definition, const Key *keys,
                         int32_t count, Miss *miss) {
    int32_t own = lookup_own_keys(resolver, slot, keys, count);
    LazyValue *value =
        own ? merge_value_from(resolver, slot, definition->earlier) : merge_value(resolver, resolver->root);
    *miss = (Miss){.looked_back = own > 0};
    for (int32_t i = own; i < count && value && value != resolver->invalid; i++) {
        if (value->type != HOCON_OBJECT) return NULL;
        const LazyValue *object = merge_open(resolver, value);
        if (!object) return resolver->invalid;
        ValueSlot *member = merge_find(object, keys[i]);
        if (!member) {
            *miss = (Miss){object, keys[i], miss->looked_back};
            return NULL;
        }
        member->is_substituted |= i == 0;
        miss->looked_back |= member->evaluating != NULL;
        value = value_in_scope(resolver, member, definition->scope);
    }
    return value;
}

static void report_miss(Resolver *resolver, const Syntax *syntax, Miss miss) {
    const Substitution *substitution = syntax->substitution;
    Buffer path = {0};
    for (int32_t i = substitution->prefix; i < substitution->count; i++)
        buffer_format(&path, "%s%s", i > substitution->prefix ? "." : "", substitution->keys[i].text);
    Suggestion suggestion = {.wanted = miss.key.text};
    for (int32_t i = 0; miss.object && i < miss.object->count && resolver->suggestions_left > 0; i++) {
        resolver->suggestions_left--;
        suggestion_offer(&suggestion, slot_key(miss.object->members[i]).text);
    }
    reader_error(resolver->reader, syntax_origin(syntax), "${%s} %s%s", buffer_text(&path),
                 miss.looked_back ? "is part of a cycle: it needs itself, and has no earlier value" : "is not defined",
                 suggestion_text(&suggestion, resolver->arena));
    buffer_free(&path);
}

LazyValue *lookup_substitution(Resolver *resolver, ValueSlot *slot, const Definition *definition,
                               const Syntax *syntax) {
    const Substitution *substitution = syntax->substitution;
    Miss miss, miss_at_root = {0};
    LazyValue *value = follow(resolver, slot, definition, substitution->keys, substitution->count, &miss);
    /* In an included file a path starts where the file was included, or failing that, at the root. */
    if (!value && substitution->prefix)
        value = follow(resolver, slot, definition, substitution->keys + substitution->prefix,
                       substitution->count - substitution->prefix, &miss_at_root);
    if (value || substitution->optional) return value;
    report_miss(resolver, syntax, miss_at_root.object && !miss.looked_back ? miss_at_root : miss);
    return resolver->invalid;
}
