#include "hocon/outline.h"

#include "base/memory/array.h"
#include "hocon/reader.h"

enum { LONGEST_PATH = 400, MOST_STATEMENTS = 100000 };

typedef struct Outliner {
    Arena *arena;
    Buffer path;
    Key *keys; /* growable: the same path */
    HoconStatement *statements;
} Outliner;

static void outline_object(Outliner *outliner, const Syntax *object);

static void add(Outliner *outliner, const Syntax *syntax, bool appends) {
    if (arrcount(outliner->statements) == MOST_STATEMENTS) return;
    HoconStatement statement = {arena_text(outliner->arena, buffer_text(&outliner->path)), syntax_origin(syntax),
                                appends, syntax->is_plain ? &syntax->plain.value : NULL};
    arrput(outliner->statements, statement);
}

static bool is_own_earlier_value(const Outliner *outliner, const Syntax *piece) {
    if (piece->kind != SYNTAX_SUBSTITUTION || piece->substitution->count != arrcount(outliner->keys)) return false;
    for (int32_t i = 0; i < piece->substitution->count; i++)
        if (!key_equal(piece->substitution->keys[i], outliner->keys[i])) return false;
    return true;
}

static void outline_concatenation(Outliner *outliner, const Syntax *whole) {
    bool extends = false;
    for (const Syntax *piece = syntax_first(whole); piece; piece = syntax_next(whole, piece))
        extends |= is_own_earlier_value(outliner, piece);
    if (!extends) add(outliner, whole, false);
    for (const Syntax *piece = syntax_first(whole); piece; piece = syntax_next(whole, piece)) {
        if (piece->kind == SYNTAX_OBJECT) outline_object(outliner, piece);
        if (piece->kind != SYNTAX_ARRAY || !extends) continue;
        for (const Syntax *item = syntax_first(piece); item; item = syntax_next(piece, item)) add(outliner, item, true);
    }
}

static void outline_object(Outliner *outliner, const Syntax *object) {
    size_t outer = outliner->path.length;
    for (const Syntax *member = syntax_first(object); member; member = syntax_next(object, member)) {
        if (outer + (size_t)member->key.length > LONGEST_PATH) continue;
        buffer_format(&outliner->path, "%s%s", outer ? "." : "", member->key.text);
        arrput(outliner->keys, member->key);
        if (member->kind == SYNTAX_OBJECT && syntax_count(member))
            outline_object(outliner, member);
        else if (member->kind == SYNTAX_CONCATENATION)
            outline_concatenation(outliner, member);
        else
            add(outliner, member, false);
        (void)arrpop(outliner->keys);
        buffer_truncate(&outliner->path, outer);
    }
}

HoconStatement *hocon_outline(HoconReader *reader) {
    Outliner outliner = {.arena = &reader->arena};
    if (!reader->incomplete) outline_object(&outliner, reader->root);
    buffer_free(&outliner.path);
    arrfree(outliner.keys);
    return outliner.statements;
}
