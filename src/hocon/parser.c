#include "hocon/parser.h"

#include "base/memory/array.h"
#include "hocon/lexer.h"

typedef struct PathStep {
    Key key;
    Origin origin;
} PathStep;

typedef struct Parser {
    Lexer lexer;
    HoconReader *reader;
    Arena *arena;
    const Place *file_place;
    PathStep *steps; /* a stack of the paths being read */
    Buffer scratch;
    bool stopped;
} Parser;

static Syntax *parse_value(Parser *parser, const Place *place);

/* Tokens */

static TokenKind kind(const Parser *parser) {
    return parser->stopped ? TOKEN_END : parser->lexer.token.kind;
}

static bool accept(Parser *parser, TokenKind wanted) {
    if (kind(parser) != wanted) return false;
    lexer_advance(&parser->lexer);
    return true;
}

static bool skip_newlines(Parser *parser) {
    bool any = false;
    while (accept(parser, TOKEN_NEWLINE)) any = true;
    return any;
}

static bool at_text(const Parser *parser) {
    return kind(parser) == TOKEN_WORD || kind(parser) == TOKEN_QUOTED;
}

static void stop_at(Parser *parser, Origin origin, const char *message) {
    if (!parser->stopped && !parser->lexer.lost_line && !parser->reader->gave_up)
        lexer_error(&parser->lexer, origin, "%s", message);
    parser->stopped = parser->reader->incomplete = true;
}

static void stop(Parser *parser, const char *message) {
    stop_at(parser, parser->lexer.token.origin, message);
}

static bool allows_depth(Parser *parser, int32_t depth) {
    if (!parser->stopped && !reader_allows_depth(parser->reader, depth, parser->lexer.token.origin))
        parser->stopped = true;
    return !parser->stopped;
}

/* Paths */

static void end_step(Parser *parser, Origin origin, bool quoted) {
    Buffer *text = &parser->scratch;
    if (!text->length && !quoted)
        stop_at(parser, origin, "a dot in a key needs a name on each side; to keep the dot, put the key in quotes");
    PathStep step = {{arena_copy(parser->arena, text->data, text->length), (int32_t)text->length}, origin};
    arrput(parser->steps, step);
    buffer_truncate(text, 0);
}

/* Pushes the steps of the path that starts at this text token. */
static void parse_path(Parser *parser) {
    const Token *token = &parser->lexer.token;
    int32_t first = arrcount(parser->steps);
    Origin origin = token->origin;
    bool quoted = false;
    buffer_truncate(&parser->scratch, 0);
    for (bool started = false; at_text(parser); started = true, lexer_advance(&parser->lexer)) {
        if (started) buffer_append(&parser->scratch, token->space.text, (size_t)token->space.length);
        quoted |= token->kind == TOKEN_QUOTED;
        if (token->kind == TOKEN_QUOTED || !memchr(token->text.text, '.', (size_t)token->text.length)) {
            buffer_append(&parser->scratch, token->text.text, (size_t)token->text.length);
            continue;
        }
        Origin next = token->origin;
        for (int32_t i = 0; i < token->text.length; i++) {
            next.column += ((uint8_t)token->text.text[i] & 0xc0) != 0x80;
            if (token->text.text[i] != '.') {
                buffer_add_char(&parser->scratch, token->text.text[i]);
            } else if (allows_depth(parser, arrcount(parser->steps) - first)) {
                end_step(parser, origin, quoted);
                origin = next;
                quoted = false;
            }
        }
    }
    end_step(parser, origin, quoted);
}

/* A substitution for the path to `base` and then `steps`. */
static Syntax *new_substitution(Parser *parser, Origin origin, Substitution flags, const Place *base,
                                int32_t first_step) {
    int32_t base_count = base->in_array ? 0 : base->depth;
    Substitution *substitution = ARENA_NEW(parser->arena, Substitution, 1);
    *substitution = flags;
    substitution->count = base_count + arrcount(parser->steps) - first_step;
    substitution->prefix = base->in_array ? 0 : parser->file_place->depth;
    Key *keys = ARENA_NEW(parser->arena, Key, substitution->count);
    for (int32_t i = base_count; i < substitution->count; i++) keys[i] = parser->steps[first_step + i - base_count].key;
    for (int32_t i = base_count - 1; i >= 0; i--, base = base->outer) keys[i] = base->key;
    substitution->keys = keys;
    Syntax *syntax = syntax_new(parser->arena, SYNTAX_SUBSTITUTION, origin);
    syntax->substitution = substitution;
    return syntax;
}

static Syntax *parse_substitution(Parser *parser) {
    Origin origin = parser->lexer.token.origin;
    Substitution flags = {.optional = key_equal(parser->lexer.token.text, (Key){"${?", 3})};
    lexer_advance(&parser->lexer);
    if (!at_text(parser)) stop(parser, "expected a path after '${'");
    int32_t first = arrcount(parser->steps);
    parse_path(parser);
    if (!accept(parser, TOKEN_CLOSE_OBJECT)) stop_at(parser, origin, "this '${' needs a '}' right after its path");
    Syntax *syntax = new_substitution(parser, origin, flags, parser->file_place, first);
    arrsetlen(parser->steps, first);
    return syntax;
}

/* Includes */

/* The words on one side of an include's name, joined: "required(file(" or "))". */
static const char *read_wrapping(Parser *parser, bool leading) {
    const Token *token = &parser->lexer.token;
    buffer_truncate(&parser->scratch, 0);
    for (; kind(parser) == TOKEN_WORD || (leading && kind(parser) == TOKEN_NEWLINE); lexer_advance(&parser->lexer)) {
        if (token->kind == TOKEN_NEWLINE) continue;
        if (leading && token->text.text[0] == '(') buffer_add_char(&parser->scratch, ' '); /* "file (" is not allowed */
        buffer_append(&parser->scratch, token->text.text, (size_t)token->text.length);
    }
    return buffer_text(&parser->scratch);
}

static bool strip(const char **text, const char *prefix) {
    if (strncmp(*text, prefix, strlen(prefix)) != 0) return false;
    *text += strlen(prefix);
    return true;
}

static void parse_include(Parser *parser, Syntax *object, const Place *place) {
    const Token *token = &parser->lexer.token;
    Include include = {.origin = token->origin};
    lexer_advance(&parser->lexer);
    const char *opening = read_wrapping(parser, true);
    include.required = strip(&opening, "required(");
    if (strip(&opening, "url(") || strip(&opening, "classpath("))
        stop_at(parser, include.origin, "url() and classpath() includes are not supported; include a file");
    size_t brackets = (size_t)include.required + strip(&opening, "file(");
    if (*opening || kind(parser) != TOKEN_QUOTED || strlen(token->text.text) < (size_t)token->text.length) {
        stop_at(parser, include.origin, "include needs a file name in straight double quotes: include \"name.conf\"");
        return;
    }
    include.name = arena_copy(parser->arena, token->text.text, (size_t)token->text.length);
    lexer_advance(&parser->lexer);
    if (brackets) skip_newlines(parser);
    const char *closing = read_wrapping(parser, false);
    if (strlen(closing) != brackets || strspn(closing, ")") != brackets)
        stop_at(parser, include.origin, "the brackets of this include do not match");
    if (!parser->stopped) reader_include(parser->reader, include, object, place);
}

/* Objects and arrays */

static Syntax *wrap(Parser *parser, SyntaxKind wrapper_kind, Origin origin, Syntax *child) {
    Syntax *wrapper = syntax_new(parser->arena, wrapper_kind, origin);
    syntax_add(wrapper, child);
    if (wrapper_kind != SYNTAX_CONCATENATION) syntax_close(parser->arena, wrapper);
    return wrapper;
}

/* `a += b` is short for `a = ${?a} [b]`. */
static Syntax *parse_append(Parser *parser, const Place *place) {
    Origin origin = parser->lexer.token.origin;
    if (place->in_array) stop(parser, "+= cannot be used inside a list, where a field has no path");
    accept(parser, TOKEN_APPEND);
    skip_newlines(parser);
    Syntax *item = parse_value(parser, &(Place){place, {"", 0}, place->depth + 1, true});
    Substitution flags = {.optional = true, .appends = true};
    Syntax *earlier = new_substitution(parser, origin, flags, place, arrcount(parser->steps));
    Syntax *joined = wrap(parser, SYNTAX_CONCATENATION, origin, earlier);
    syntax_add(joined, wrap(parser, SYNTAX_ARRAY, origin, item));
    return joined;
}

/* The member for one step of a key: an object for the steps after it, or the value if it is the last. */
static Syntax *parse_member(Parser *parser, const Place *outer, int32_t step_index) {
    PathStep step = parser->steps[step_index];
    Place place = {outer, step.key, outer->depth + 1, outer->in_array};
    Syntax *member = NULL;
    if (step_index + 1 < arrcount(parser->steps) && allows_depth(parser, place.depth + 1)) {
        member = wrap(parser, SYNTAX_OBJECT, step.origin, parse_member(parser, &place, step_index + 1));
    } else if (kind(parser) == TOKEN_APPEND) {
        member = parse_append(parser, &place);
    } else {
        if (kind(parser) != TOKEN_OPEN_OBJECT && !accept(parser, TOKEN_SEPARATOR))
            stop_at(parser, step.origin, "this key needs '=', ':' or '{' after it; text with a comma needs quotes");
        skip_newlines(parser);
        member = parse_value(parser, &place);
    }
    member->key = step.key;
    member->key_origin = step.origin;
    return member;
}

static void parse_field(Parser *parser, Syntax *object, const Place *place) {
    if (kind(parser) == TOKEN_WORD && key_equal(parser->lexer.token.text, (Key){"include", 7})) {
        parse_include(parser, object, place);
    } else if (at_text(parser)) {
        int32_t first = arrcount(parser->steps);
        parse_path(parser);
        skip_newlines(parser);
        syntax_add(object, parse_member(parser, place, first));
        arrsetlen(parser->steps, first);
    } else if (kind(parser) == TOKEN_CLOSE_OBJECT) {
        stop(parser, "this '}' closes nothing");
    } else {
        stop(parser, kind(parser) == TOKEN_CLOSE_ARRAY ? "this ']' closes nothing" : "expected a key here");
    }
}

/* The fields or items of `parent`, up to and past `closer`. */
static void parse_body(Parser *parser, Syntax *parent, const Place *place, TokenKind closer, Origin opened) {
    skip_newlines(parser);
    while (!accept(parser, closer)) {
        if (kind(parser) == TOKEN_END || (closer == TOKEN_CLOSE_ARRAY && kind(parser) == TOKEN_CLOSE_OBJECT)) {
            stop_at(parser, opened,
                    closer == TOKEN_CLOSE_ARRAY ? "this '[' is never closed" : "this '{' is never closed");
            return;
        }
        if (parent->kind == SYNTAX_OBJECT) {
            parse_field(parser, parent, place);
        } else {
            syntax_add(parent, parse_value(parser, &(Place){place, {"", 0}, place->depth + 1, true}));
        }
        bool separated = skip_newlines(parser);
        separated |= accept(parser, TOKEN_COMMA);
        skip_newlines(parser);
        if (!separated && at_text(parser)) stop(parser, "expected a comma or a new line here");
    }
}

static Syntax *parse_container(Parser *parser, const Place *place) {
    bool is_object = kind(parser) == TOKEN_OPEN_OBJECT;
    Syntax *syntax = syntax_new(parser->arena, is_object ? SYNTAX_OBJECT : SYNTAX_ARRAY, parser->lexer.token.origin);
    if (!allows_depth(parser, place->depth + 1)) return syntax;
    lexer_advance(&parser->lexer);
    parse_body(parser, syntax, place, is_object ? TOKEN_CLOSE_OBJECT : TOKEN_CLOSE_ARRAY, syntax_origin(syntax));
    syntax_close(parser->arena, syntax);
    return syntax;
}

/* Values */

static bool at_value_end(const Parser *parser) {
    TokenKind next = kind(parser);
    return next == TOKEN_END || next == TOKEN_NEWLINE || next == TOKEN_COMMA || next == TOKEN_CLOSE_OBJECT ||
           next == TOKEN_CLOSE_ARRAY;
}

static Syntax *parse_piece(Parser *parser, const Place *place) {
    const Token *token = &parser->lexer.token;
    if (token->kind == TOKEN_OPEN_OBJECT || token->kind == TOKEN_OPEN_ARRAY) return parse_container(parser, place);
    if (token->kind == TOKEN_OPEN_SUBSTITUTION) return parse_substitution(parser);
    if (!at_text(parser))
        lexer_error(&parser->lexer, token->origin,
                    "'%.*s' cannot be part of a value: a comma, a value or quotes are missing before it",
                    token->text.length, token->text.text);
    Syntax *scalar =
        syntax_scalar(parser->arena, at_text(parser) ? token->type : HOCON_INVALID, token->text, token->origin);
    lexer_advance(&parser->lexer);
    return scalar;
}

static bool is_container(const Syntax *syntax) {
    return syntax->kind == SYNTAX_ARRAY || syntax->kind == SYNTAX_OBJECT;
}

static Syntax *parse_value(Parser *parser, const Place *place) {
    const Token *token = &parser->lexer.token;
    if (at_value_end(parser)) {
        stop(parser, "expected a value here; text that starts with # or // needs quotes");
        return syntax_scalar(parser->arena, HOCON_INVALID, (Key){"", 0}, token->origin);
    }
    Syntax *first = parse_piece(parser, place);
    if (at_value_end(parser)) return first;
    Syntax *joined = wrap(parser, SYNTAX_CONCATENATION, syntax_origin(first), first);
    while (!at_value_end(parser)) {
        Key space = token->space;
        Syntax *piece = parse_piece(parser, place);
        if (space.length && !is_container(piece) && !is_container(joined->last)) {
            syntax_add(joined, syntax_scalar(parser->arena, HOCON_STRING, space, syntax_origin(piece)));
            joined->last->kind = SYNTAX_SPACE;
        }
        syntax_add(joined, piece);
    }
    return joined;
}

void parser_read_file(HoconReader *reader, const SourceFile *file, Syntax *object, const Place *place) {
    Parser parser = {
        .lexer = lexer_start(reader, file), .reader = reader, .arena = &reader->arena, .file_place = place};
    skip_newlines(&parser);
    Origin start = parser.lexer.token.origin;
    if (kind(&parser) == TOKEN_OPEN_ARRAY) stop(&parser, "a file must hold an object, with keys, and not a list");
    bool braced = accept(&parser, TOKEN_OPEN_OBJECT);
    parse_body(&parser, object, place, braced ? TOKEN_CLOSE_OBJECT : TOKEN_END, start);
    skip_newlines(&parser);
    if (kind(&parser) != TOKEN_END) stop(&parser, "nothing may follow the brace that closes the whole file");
    lexer_free(&parser.lexer);
    buffer_free(&parser.scratch);
    arrfree(parser.steps);
}
