#include "hocon/finish.h"

#include "hocon/merge.h"

enum { MOST_SUGGESTIONS_TRIED = 200000 }; /* so that many errors in a big object stay linear */

static const MeasuredValue *finish_slot(Resolver *resolver, ValueSlot *slot, int32_t depth);

static const MeasuredValue *finish_container(Resolver *resolver, LazyValue *lazy, int32_t depth) {
    bool is_object = lazy->type == HOCON_OBJECT;
    size_t member_size = is_object ? sizeof(HoconField) : sizeof(HoconValue *);
    if (!reader_allows_depth(resolver->reader, depth, lazy->origin) ||
        !reader_can_afford(resolver->reader, (size_t)lazy->count, member_size, lazy->origin))
        return resolver->invalid->finished;
    HoconField *fields = ARENA_NEW(resolver->arena, HoconField, is_object ? lazy->count : 0);
    const HoconValue **items = ARENA_NEW(resolver->arena, const HoconValue *, is_object ? 0 : lazy->count);
    int32_t count = 0;
    lazy->is_finishing = true;
    for (int32_t i = 0; i < lazy->count && !resolver->reader->gave_up; i++) {
        const MeasuredValue *member = finish_slot(resolver, lazy->members[i], depth + 1);
        const Syntax *syntax = lazy->members[i]->latest->syntax;
        if (member && is_object)
            fields[count++] =
                (HoconField){syntax->key.text, syntax->key.length, false, syntax->key_origin, &member->value};
        if (member && !is_object) items[count++] = &member->value;
    }
    lazy->is_finishing = false;
    for (int32_t i = 0; depth == 1 && i < count; i++) /* is_substituted is known only once every field is finished */
        fields[i].is_substituted = merge_find(lazy, (Key){fields[i].key, fields[i].key_length})->is_substituted;
    MeasuredValue *measured = ARENA_NEW(resolver->arena, MeasuredValue, 1);
    measured->value = (HoconValue){.type = lazy->type, .count = count, .origin = lazy->origin, .items = items};
    if (is_object) measured->value.fields = fields;
    syntax_measure(measured);
    reader_allows_depth(resolver->reader, measured->height, lazy->origin);
    reader_allows_size(resolver->reader, measured->bytes, lazy->origin);
    return measured;
}

static const MeasuredValue *refuse_cycle(Resolver *resolver, const Syntax *syntax) {
    if (syntax->kind == SYNTAX_SUBSTITUTION && syntax->substitution->optional) return NULL;
    reader_error(resolver->reader, syntax_origin(syntax),
                 "this value would contain itself: its substitutions form a cycle");
    return resolver->invalid->finished;
}

/* NULL if the slot has no value. */
static const MeasuredValue *finish_slot(Resolver *resolver, ValueSlot *slot, int32_t depth) {
    const Definition *latest = slot->latest;
    bool merges = latest->syntax->kind == SYNTAX_OBJECT && latest->earlier;
    if (!latest->inherited && latest->syntax->is_plain && !merges) return &latest->syntax->plain;
    LazyValue *lazy = merge_value(resolver, slot);
    if (!lazy) return NULL;
    if (lazy->type == HOCON_OBJECT) lazy = merge_open(resolver, lazy);
    if (!lazy) return resolver->invalid->finished;
    if (lazy->is_finishing) return refuse_cycle(resolver, latest->syntax);
    if (!lazy->finished) lazy->finished = finish_container(resolver, lazy, depth);
    return lazy->finished;
}

const HoconValue *finish_tree(HoconReader *reader) {
    LazyValue invalid = {.type = HOCON_INVALID};
    invalid.finished = &syntax_scalar(&reader->arena, HOCON_INVALID, (Key){"", 0}, (Origin){0})->plain;
    Resolver resolver = {reader, &reader->arena, .invalid = &invalid, .suggestions_left = MOST_SUGGESTIONS_TRIED};
    resolver.root = merge_new_slot(&resolver, reader->root, NULL);
    const MeasuredValue *tree = finish_slot(&resolver, resolver.root, 1);
    return tree ? &tree->value : NULL;
}
