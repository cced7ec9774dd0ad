#include "cli/shrink/draft.h"

#include "base/memory/array.h"
#include "hocon/hocon.h"
#include "hocon/write.h"
#include "record/replay/content_patch.h"
#include "record/state/describe.h"

enum { WIDEST_LINE = 120, INDENT = 2 };

static Piece *piece_new(Arena *arena, const char *key, const HoconValue *value) {
    Piece *piece = ARENA_NEW(arena, Piece, 1);
    *piece = (Piece){.type = value->type, .key = key ? arena_text(arena, key) : NULL};
    if (hocon_is_scalar(value)) {
        piece->text = arena_text(arena, value->text);
        return piece;
    }
    piece->count = value->count;
    piece->children = ARENA_NEW(arena, Piece *, value->count);
    for (int32_t i = 0; i < value->count; i++)
        piece->children[i] = value->type == HOCON_ARRAY
                                 ? piece_new(arena, NULL, value->items[i])
                                 : piece_new(arena, value->fields[i].key, value->fields[i].value);
    return piece;
}

Piece *piece_get(const Piece *object, const char *key) {
    for (int32_t i = 0; object && object->type == HOCON_OBJECT && i < object->count; i++)
        if (!object->children[i]->struck_out && strcmp(object->children[i]->key, key) == 0) return object->children[i];
    return NULL;
}

Piece **piece_children(const Piece *piece) {
    Piece **children = NULL;
    for (int32_t i = 0; piece && i < piece->count; i++)
        if (!piece->children[i]->struck_out) arrput(children, piece->children[i]);
    return children;
}

const HoconValue *piece_value(Arena *arena, const Piece *piece) {
    HoconValue *value = ARENA_NEW(arena, HoconValue, 1);
    value->type = piece->type;
    if (piece->text) {
        value->text = piece->text;
        value->count = (int32_t)strlen(piece->text);
        return value;
    }
    bool is_list = piece->type == HOCON_ARRAY;
    const HoconValue **items = ARENA_NEW(arena, const HoconValue *, is_list ? piece->count : 0);
    HoconField *fields = ARENA_NEW(arena, HoconField, is_list ? 0 : piece->count);
    for (int32_t i = 0; i < piece->count; i++) {
        const Piece *child = piece->children[i];
        if (child->struck_out) continue;
        if (is_list)
            items[value->count++] = piece_value(arena, child);
        else
            fields[value->count++] =
                (HoconField){child->key, (int32_t)strlen(child->key), .value = piece_value(arena, child)};
    }
    if (is_list)
        value->items = items;
    else
        value->fields = fields;
    return value;
}

Piece *draft_parse(Draft *draft, const char *text) {
    Diagnostics diagnostics = {0};
    HoconReader *reader = hocon_reader_new(&diagnostics);
    hocon_add_text(reader, "draft", text, strlen(text));
    const HoconValue *root = hocon_resolve(reader);
    ENSURE(root);
    Piece *piece = piece_new(&draft->arena, NULL, root);
    hocon_reader_free(reader);
    diagnostics_free(&diagnostics);
    return piece;
}

/* The lines of a patch that clear a key, which parsing it whole would lose under what follows them. */
static void keep_clearing_lines(const char *patch, Buffer *lines) {
    static const char ENDING[] = " = null\n";
    for (const char *line = patch, *end; (end = strchr(line, '\n')); line = end + 1) {
        size_t length = (size_t)(end + 1 - line);
        if (*line != ' ' && length > strlen(ENDING) && strncmp(end + 1 - strlen(ENDING), ENDING, strlen(ENDING)) == 0)
            buffer_append(lines, line, length);
    }
}

void draft_start(Draft *draft, const Defs *shipped, const Defs *own, const HoconValue *tree, bool in_full) {
    static const HoconValue NO_COMMANDS = {.type = HOCON_ARRAY};
    Buffer patch = {0}, clearing = {0};
    content_patch_write(shipped, own, in_full, &patch);
    keep_clearing_lines(buffer_text(&patch), &clearing);
    const HoconValue *commands = hocon_get(tree, "commands"), *state = hocon_get(tree, "state");
    draft->cleared = draft_parse(draft, buffer_text(&clearing));
    draft->content = draft_parse(draft, buffer_text(&patch));
    draft->commands =
        piece_new(&draft->arena, "commands", commands && commands->type == HOCON_ARRAY ? commands : &NO_COMMANDS);
    draft->state = state && state->type == HOCON_OBJECT ? piece_new(&draft->arena, "state", state) : NULL;
    buffer_free(&patch);
    buffer_free(&clearing);
}

void draft_free(Draft *draft) {
    arena_free(&draft->arena);
}

/* An item of a list, such as an entity or a row, has one line however long. A list of words fills its lines. */
static void write_items(const HoconValue *list, bool fills_lines, int32_t depth, Buffer *text) {
    size_t line_start = 0;
    for (int32_t i = 0; i < list->count; i++) {
        if (i && fills_lines && text->length - line_start < WIDEST_LINE) {
            buffer_add_text(text, ", ");
        } else {
            line_start = text->length;
            buffer_format(text, "\n%*s", depth * INDENT, "");
        }
        hocon_write_line(list->items[i], text);
    }
}

static void write_field(const char *key, const HoconValue *value, int32_t depth, Buffer *text) {
    bool is_object = value->type == HOCON_OBJECT;
    size_t line_start = text->length;
    buffer_format(text, "%*s", depth * INDENT, "");
    describe_word(key, text);
    buffer_add_text(text, is_object ? " " : " = ");
    size_t value_start = text->length;
    hocon_write_line(value, text);
    if (!hocon_is_scalar(value) && text->length - line_start > WIDEST_LINE) {
        buffer_truncate(text, value_start);
        buffer_add_text(text, is_object ? "{\n" : "[");
        for (int32_t i = 0; is_object && i < value->count; i++)
            write_field(value->fields[i].key, value->fields[i].value, depth + 1, text);
        if (!is_object) write_items(value, strcmp(key, "commands") == 0, depth + 1, text);
        buffer_format(text, "%s%*s%c", is_object ? "" : "\n", depth * INDENT, "", is_object ? '}' : ']');
    }
    buffer_add_char(text, '\n');
}

static void write_piece(const Piece *piece, Buffer *text) {
    if (!piece || piece->struck_out) return;
    Arena arena = {0};
    write_field(piece->key, piece_value(&arena, piece), 0, text);
    arena_free(&arena);
}

void draft_write_content(const Draft *draft, Buffer *text) {
    for (int32_t i = 0; i < draft->cleared->count; i++) write_piece(draft->cleared->children[i], text);
    for (int32_t i = 0; i < draft->content->count; i++) write_piece(draft->content->children[i], text);
}

void draft_write(const Draft *draft, Buffer *text) {
    write_piece(draft->commands, text);
    write_piece(draft->state, text);
    draft_write_content(draft, text);
}
