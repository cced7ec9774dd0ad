/* HOCON text into tokens. Comments are dropped. */
#pragma once

#include "hocon/reader.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_COMMA,
    TOKEN_SEPARATOR, /* = or : */
    TOKEN_APPEND,
    TOKEN_OPEN_OBJECT,
    TOKEN_CLOSE_OBJECT,
    TOKEN_OPEN_ARRAY,
    TOKEN_CLOSE_ARRAY,
    TOKEN_OPEN_SUBSTITUTION, /* ${ or ${? */
    TOKEN_WORD,              /* unquoted text, numbers, true, false and null */
    TOKEN_QUOTED,
    TOKEN_INVALID, /* already reported */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    HoconType type; /* of a word or quoted text */
    Key text;       /* with escapes undone; good until the next token is read */
    Key space;      /* the white space before it */
    Origin origin;
} Token;

typedef struct Lexer {
    HoconReader *reader;
    const char *at;
    Origin origin;
    Token token; /* the current one */
    Buffer unescaped;
    int32_t faulty_line; /* the last line with an error: more on it are mostly false */
    bool lost_line;      /* an unclosed quote swallowed the rest of a line, brackets and all */
} Lexer;

/* Reads the first token too. */
Lexer lexer_start(HoconReader *reader, const SourceFile *file);
void lexer_advance(Lexer *lexer);
void lexer_free(Lexer *lexer);

/* Reports an error, unless its line has one already. */
void lexer_error(Lexer *lexer, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
