#include "hocon/lexer.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/text/utf8.h"
#include "hocon/encoding.h"

/* What ends a word, by ASCII code. */
static const bool RESERVED[128] = {
    [0] = true,   ['\n'] = true, ['$'] = true, ['"'] = true, ['{'] = true, ['}'] = true, ['['] = true,
    [']'] = true, [':'] = true,  ['='] = true, [','] = true, ['+'] = true, ['#'] = true, ['`'] = true,
    ['^'] = true, ['?'] = true,  ['!'] = true, ['@'] = true, ['*'] = true, ['&'] = true, ['\\'] = true};
static const char DIGITS[] = "0123456789";
static const char TRIPLE_QUOTE[] = "\"\"\"";

void lexer_error(Lexer *lexer, Origin origin, const char *format, ...) {
    if (lexer->faulty_line == origin.line) return;
    lexer->faulty_line = origin.line;
    lexer->reader->failed = true;
    va_list arguments;
    va_start(arguments, format);
    diagnostics_verror(lexer->reader->diagnostics, origin, format, arguments);
    va_end(arguments);
}

static uint32_t peek(const Lexer *lexer) {
    const char *at = lexer->at;
    return (uint8_t)*at < 0x80 ? (uint32_t)*at : utf8_next(&at);
}

static bool looking_at(const Lexer *lexer, const char *text) {
    for (const char *at = lexer->at; *text; at++, text++)
        if (*at != *text) return false;
    return true;
}

static void skip(Lexer *lexer, size_t characters) {
    for (; characters > 0; characters--) {
        bool newline = *lexer->at == '\n';
        lexer->origin.line += newline;
        lexer->origin.column = newline ? 1 : lexer->origin.column + 1;
        do lexer->at++;
        while (((uint8_t)*lexer->at & 0xc0) == 0x80);
    }
}

static Key text_since(const Lexer *lexer, const char *start) {
    return (Key){start, (int32_t)(lexer->at - start)};
}

static bool is_curly_quote(uint32_t character) {
    return character >= 0x2018 && character <= 0x201f;
}

static inline bool at_space(const Lexer *lexer) {
    bool is_visible = *lexer->at > ' ' && *lexer->at <= '~';
    return !is_visible && utf8_is_space(peek(lexer));
}

static inline bool at_word_character(const Lexer *lexer) {
    uint32_t character = peek(lexer);
    if (character >= 'a' && character <= 'z') return true;
    return !(character < COUNT_OF(RESERVED) && RESERVED[character]) && !at_space(lexer) && !looking_at(lexer, "//");
}

/* JSON's numbers, and also 01, 1. and -.5, which other HOCON readers take as numbers too. */
static bool is_number(const char *text, size_t length) {
    const char *at = text + (*text == '-');
    size_t digits = strspn(at, DIGITS);
    at += digits;
    if (*at == '.') {
        size_t decimals = strspn(at + 1, DIGITS);
        digits += decimals;
        at += 1 + decimals;
    }
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        if (!strspn(at, DIGITS)) return false;
        at += strspn(at, DIGITS);
    }
    return digits > 0 && at == text + length;
}

static void report_curly_quote(Lexer *lexer) {
    static const char MESSAGE[] = "this is a curly quote, as word processors type them; use the straight quote \"";
    if (!lexer->reader->is_handwritten) {
        diagnostics_warning(lexer->reader->diagnostics, lexer->origin, "%s", MESSAGE);
        return;
    }
    lexer_error(lexer, lexer->origin, "%s", MESSAGE);
    lexer->token.kind = TOKEN_INVALID;
}

/* `continues` is set if text came just before. A curly quote there is part of the text, not a mistaken delimiter. */
static void read_word(Lexer *lexer, bool continues) {
    Token *token = &lexer->token;
    const char *start = lexer->at;
    token->kind = TOKEN_WORD;
    if (!continues && is_curly_quote(peek(lexer))) report_curly_quote(lexer);
    size_t numeric = *start == '-' || (*start >= '0' && *start <= '9') ? strspn(start, "0123456789eE+-.") : 0;
    if (numeric && is_number(start, numeric)) {
        skip(lexer, numeric);
        token->type = HOCON_NUMBER;
    } else {
        while (at_word_character(lexer)) skip(lexer, 1);
    }
    token->text = text_since(lexer, start);
    if (key_equal(token->text, (Key){"true", 4}) || key_equal(token->text, (Key){"false", 5}))
        token->type = HOCON_BOOLEAN;
    if (key_equal(token->text, (Key){"null", 4})) token->type = HOCON_NULL;
}

/* Moves past \uXXXX if that is next. */
static bool read_unit(Lexer *lexer, uint32_t *unit) {
    enum { HEX_DIGITS = 4 };
    if (!looking_at(lexer, "\\u")) return false;
    char digits[HEX_DIGITS + 1] = {0};
    for (int32_t i = 0; i < HEX_DIGITS; i++) {
        digits[i] = lexer->at[2 + i];
        if (!isxdigit((unsigned char)digits[i])) return false;
    }
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    skip(lexer, 2 + HEX_DIGITS);
    return true;
}

static void read_escape(Lexer *lexer) {
    static const char LETTERS[] = "\"\\/bfnrt", MEANINGS[] = "\"\\/\b\f\n\r\t";
    const char *letter = lexer->at[1] ? strchr(LETTERS, lexer->at[1]) : NULL;
    uint32_t unit = 0, second = 0;
    if (letter) {
        buffer_add_char(&lexer->unescaped, MEANINGS[letter - LETTERS]);
        skip(lexer, 2);
    } else if (read_unit(lexer, &unit)) {
        Lexer ahead = *lexer;
        if (utf16_opens_pair(unit) && read_unit(&ahead, &second) && utf16_join(unit, second)) {
            unit = utf16_join(unit, second);
            *lexer = ahead;
        }
        utf8_append(&lexer->unescaped, utf16_is_half(unit) ? UTF8_REPLACEMENT : unit);
    } else {
        lexer_error(lexer, lexer->origin, "%s",
                    lexer->at[1] == 'u' ? "the escape \\u needs four hexadecimal digits"
                                        : "this backslash starts no known escape; write \\\\ for a backslash");
        lexer->token.kind = TOKEN_INVALID;
        skip(lexer, 1);
    }
}

static void report_unclosed(Lexer *lexer, bool saw_curly_quote) {
    lexer_error(lexer, lexer->token.origin, "%s",
                saw_curly_quote
                    ? "this quote is never closed: a curly quote does not count, so use the straight quote \""
                    : "this quote is not closed on its line; text of several lines takes triple quotes");
    lexer->token.kind = TOKEN_INVALID;
    lexer->lost_line = true;
}

/* Whether a byte between quotes needs no special handling. Runs of such bytes are copied whole. */
static bool is_ordinary(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static void read_quoted(Lexer *lexer) {
    lexer->token.kind = TOKEN_QUOTED;
    buffer_truncate(&lexer->unescaped, 0);
    bool saw_curly_quote = false;
    for (skip(lexer, 1); *lexer->at != '"';) {
        const char *start = lexer->at;
        if (!*start || *start == '\n' || looking_at(lexer, "\r\n")) {
            report_unclosed(lexer, saw_curly_quote);
            return;
        }
        if (*start == '\\') {
            read_escape(lexer);
            continue;
        }
        if (peek(lexer) < ' ') {
            lexer_error(lexer, lexer->origin, "a tab or control code between quotes must be an escape, such as \\t");
            lexer->token.kind = TOKEN_INVALID;
        }
        saw_curly_quote |= is_curly_quote(peek(lexer));
        skip(lexer, 1);
        const char *end = lexer->at;
        while (is_ordinary(*end)) end++;
        lexer->origin.column += (int32_t)(end - lexer->at);
        lexer->at = end;
        buffer_append(&lexer->unescaped, start, (size_t)(lexer->at - start));
    }
    skip(lexer, 1);
    lexer->token.text = (Key){buffer_text(&lexer->unescaped), (int32_t)lexer->unescaped.length};
}

static void read_triple_quoted(Lexer *lexer) {
    lexer->token.kind = TOKEN_QUOTED;
    skip(lexer, strlen(TRIPLE_QUOTE));
    const char *start = lexer->at;
    /* Of a longer run of quotes, the last three close it. */
    while (*lexer->at && (!looking_at(lexer, TRIPLE_QUOTE) || lexer->at[strlen(TRIPLE_QUOTE)] == '"')) skip(lexer, 1);
    lexer->token.text = text_since(lexer, start);
    if (*lexer->at) {
        skip(lexer, strlen(TRIPLE_QUOTE));
        return;
    }
    lexer_error(lexer, lexer->token.origin, "these triple quotes are never closed");
    lexer->token.kind = TOKEN_INVALID;
    lexer->lost_line = lexer->reader->incomplete = true;
}

static void read_punctuation(Lexer *lexer) {
    static const struct {
        char text[4];
        TokenKind kind;
    } MARKS[] = {
        {"\n", TOKEN_NEWLINE},
        {"=", TOKEN_SEPARATOR},
        {",", TOKEN_COMMA},
        {"{", TOKEN_OPEN_OBJECT},
        {"}", TOKEN_CLOSE_OBJECT},
        {"[", TOKEN_OPEN_ARRAY},
        {"]", TOKEN_CLOSE_ARRAY},
        {":", TOKEN_SEPARATOR},
        {"+=", TOKEN_APPEND},
        {"${?", TOKEN_OPEN_SUBSTITUTION},
        {"${", TOKEN_OPEN_SUBSTITUTION},
    };
    const char *start = lexer->at;
    int32_t mark = 0;
    while (mark < COUNT_OF(MARKS) && (*start != *MARKS[mark].text || !looking_at(lexer, MARKS[mark].text))) mark++;
    bool known = mark < COUNT_OF(MARKS);
    if (!known)
        lexer_error(lexer, lexer->origin, "'%c' is only allowed between quotes; put the whole %s in double quotes",
                    *start, strchr("*+", *start) ? "formula or text" : "text");
    lexer->token.kind = known ? MARKS[mark].kind : TOKEN_INVALID;
    skip(lexer, known ? strlen(MARKS[mark].text) : 1);
    lexer->token.text = text_since(lexer, start);
}

void lexer_advance(Lexer *lexer) {
    bool after_text = lexer->token.kind == TOKEN_WORD || lexer->token.kind == TOKEN_QUOTED;
    const char *start = lexer->at;
    while (at_space(lexer)) skip(lexer, 1);
    Key space = text_since(lexer, start);
    if (*lexer->at == '#' || looking_at(lexer, "//"))
        while (*lexer->at && *lexer->at != '\n') skip(lexer, 1);
    lexer->token = (Token){TOKEN_END, HOCON_STRING, {"", 0}, space, lexer->origin};
    if (!*lexer->at || !reader_can_afford(lexer->reader, 0, 1, lexer->origin)) return;
    if (looking_at(lexer, TRIPLE_QUOTE)) {
        read_triple_quoted(lexer);
    } else if (*lexer->at == '"') {
        read_quoted(lexer);
    } else if (at_word_character(lexer)) {
        read_word(lexer, after_text);
    } else {
        read_punctuation(lexer);
    }
}

Lexer lexer_start(HoconReader *reader, const SourceFile *file) {
    Lexer lexer = {.reader = reader, .at = file->text, .origin = {file, 1, 1}};
    lexer_advance(&lexer);
    return lexer;
}

void lexer_free(Lexer *lexer) {
    buffer_free(&lexer->unescaped);
}
