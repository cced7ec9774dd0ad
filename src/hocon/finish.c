#include "hocon/finish.h"

#include "hocon/merge.h"

enum { MOST_SUGGESTIONS_TRIED = 200000 }; /* so that many errors in a big object stay linear */

static const Measured *finish_slot(Resolver *resolver, Slot *slot, int32_t depth);

static const Measured *finish_container(Resolver *resolver, Shape *shape, int32_t depth) {
    bool is_object = shape->type == HOCON_OBJECT;
    size_t member_size = is_object ? sizeof(HoconField) : sizeof(HoconValue *);
    if (!reader_allows_depth(resolver->reader, depth, shape->origin) ||
        !reader_can_afford(resolver->reader, (size_t)shape->count, member_size, shape->origin))
        return resolver->invalid->finished;
    HoconField *fields = ARENA_NEW(resolver->arena, HoconField, is_object ? shape->count : 0);
    const HoconValue **items = ARENA_NEW(resolver->arena, const HoconValue *, is_object ? 0 : shape->count);
    int32_t count = 0;
    shape->is_finishing = true;
    for (int32_t i = 0; i < shape->count && !resolver->reader->gave_up; i++) {
        const Measured *member = finish_slot(resolver, shape->members[i], depth + 1);
        const Syntax *syntax = shape->members[i]->latest->syntax;
        if (member && is_object)
            fields[count++] =
                (HoconField){syntax->key.text, syntax->key.length, false, syntax->key_origin, &member->value};
        if (member && !is_object) items[count++] = &member->value;
    }
    shape->is_finishing = false;
    for (int32_t i = 0; depth == 1 && i < count; i++) /* only now have all substitutions been followed */
        fields[i].is_substituted = merge_find(shape, (Key){fields[i].key, fields[i].key_length})->is_substituted;
    Measured *measured = ARENA_NEW(resolver->arena, Measured, 1);
    measured->value = (HoconValue){.type = shape->type, .count = count, .origin = shape->origin, .items = items};
    if (is_object) measured->value.fields = fields;
    syntax_measure(measured);
    reader_allows_depth(resolver->reader, measured->height, shape->origin);
    reader_allows_size(resolver->reader, measured->bytes, shape->origin);
    return measured;
}

static const Measured *refuse_cycle(Resolver *resolver, const Syntax *syntax) {
    if (syntax->kind == SYNTAX_SUBSTITUTION && syntax->substitution->optional) return NULL;
    reader_error(resolver->reader, syntax_origin(syntax),
                 "this value would contain itself: its substitutions form a cycle");
    return resolver->invalid->finished;
}

/* NULL if the slot has no value. */
static const Measured *finish_slot(Resolver *resolver, Slot *slot, int32_t depth) {
    const Definition *latest = slot->latest;
    bool merges = latest->syntax->kind == SYNTAX_OBJECT && latest->earlier;
    if (!latest->inherited && latest->syntax->is_plain && !merges) return &latest->syntax->plain;
    Shape *shape = merge_value(resolver, slot);
    if (!shape) return NULL;
    if (shape->type == HOCON_OBJECT) shape = merge_open(resolver, shape);
    if (!shape) return resolver->invalid->finished;
    if (shape->is_finishing) return refuse_cycle(resolver, latest->syntax);
    if (!shape->finished) shape->finished = finish_container(resolver, shape, depth);
    return shape->finished;
}

const HoconValue *finish_tree(HoconReader *reader) {
    Shape invalid = {.type = HOCON_INVALID};
    invalid.finished = &syntax_scalar(&reader->arena, HOCON_INVALID, (Key){"", 0}, (Origin){0})->plain;
    Resolver resolver = {reader, &reader->arena, .invalid = &invalid, .suggestions_left = MOST_SUGGESTIONS_TRIED};
    resolver.root = merge_new_slot(&resolver, reader->root, NULL);
    const Measured *tree = finish_slot(&resolver, resolver.root, 1);
    return tree ? &tree->value : NULL;
}
