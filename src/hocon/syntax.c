#include "hocon/syntax.h"

enum { MOST_PLAIN_FIELDS = 32 }; /* larger objects are left to the resolver, which finds repeated keys by hashing */

void syntax_measure(MeasuredValue *measured) {
    const HoconValue *value = &measured->value;
    bool is_object = value->type == HOCON_OBJECT;
    measured->bytes = BYTES_PER_VALUE + value->count;
    if (!is_object && value->type != HOCON_ARRAY) return;
    measured->height = 1;
    for (int32_t i = 0; i < value->count; i++) {
        const MeasuredValue *child = (const MeasuredValue *)(is_object ? value->fields[i].value : value->items[i]);
        measured->bytes = int_add(measured->bytes, int_add(child->bytes, is_object ? value->fields[i].key_length : 0));
        measured->height = int_max(measured->height, child->height + 1);
    }
}

Syntax *syntax_new(Arena *arena, SyntaxKind kind, Origin origin) {
    Syntax *syntax = ARENA_NEW(arena, Syntax, 1);
    syntax->kind = kind;
    syntax->plain.value.origin = origin;
    return syntax;
}

Syntax *syntax_scalar(Arena *arena, HoconType type, Key text, Origin origin) {
    Syntax *syntax = syntax_new(arena, SYNTAX_SCALAR, origin);
    syntax->is_plain = true;
    syntax->plain.value.type = type;
    syntax->plain.value.count = text.length;
    syntax->plain.value.text = arena_copy(arena, text.text, (size_t)text.length);
    syntax_measure(&syntax->plain);
    return syntax;
}

void syntax_add(Syntax *parent, Syntax *child) {
    child->next = parent->last ? parent->last->next : child;
    if (parent->last) parent->last->next = child;
    parent->last = child;
    parent->plain.value.count++;
}

static bool holds_plain_data(const Syntax *syntax) {
    bool is_object = syntax->kind == SYNTAX_OBJECT;
    if (is_object && syntax_count(syntax) > MOST_PLAIN_FIELDS) return false;
    for (const Syntax *child = syntax_first(syntax); child; child = syntax_next(syntax, child)) {
        if (!child->is_plain) return false;
        for (const Syntax *earlier = syntax_first(syntax); is_object && earlier != child; earlier = earlier->next)
            if (key_equal(earlier->key, child->key)) return false;
    }
    return true;
}

void syntax_close(Arena *arena, Syntax *syntax) {
    if (!holds_plain_data(syntax)) return;
    HoconValue *value = &syntax->plain.value;
    if (syntax->kind == SYNTAX_OBJECT) {
        HoconField *field = ARENA_NEW(arena, HoconField, value->count);
        value->type = HOCON_OBJECT;
        value->fields = field;
        for (const Syntax *child = syntax_first(syntax); child; child = syntax_next(syntax, child))
            *field++ = (HoconField){child->key.text, child->key.length, false, child->key_origin, &child->plain.value};
    } else {
        const HoconValue **item = ARENA_NEW(arena, const HoconValue *, value->count);
        value->type = HOCON_ARRAY;
        value->items = item;
        for (const Syntax *child = syntax_first(syntax); child; child = syntax_next(syntax, child))
            *item++ = &child->plain.value;
    }
    syntax->is_plain = true;
    syntax_measure(&syntax->plain);
}
