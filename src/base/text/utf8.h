/* Reading and writing UTF-8, one character at a time, over libutf8proc. Nothing here depends on the locale. */
#pragma once

#include "base/memory/arena.h"
#include "base/memory/buffer.h"

enum { UTF8_REPLACEMENT = 0xfffd };

/* Reads the character at the start of `length` bytes. Returns its size, or 0 if the bytes are not UTF-8. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *character);

/* Reads a character of zero-terminated text and moves past it. Gives 0 at the end, UTF8_REPLACEMENT for a bad byte. */
uint32_t utf8_next(const char **text);
void utf8_append(Buffer *buffer, uint32_t character);

/* Unicode's white space but for the newline: non-breaking spaces and the byte order mark too. */
bool utf8_is_space(uint32_t character);

/* The capital that a letter has at the start of a word or on a key. Those that keyboards print small stay: ß, and
 * letters such as ς and ı that share their capital with another. */
uint32_t utf8_capital(uint32_t character);
uint32_t utf8_lower(uint32_t character);
bool utf8_equal_ignoring_case(const char *a, const char *b);

/* With each accent joined to its letter, as keyboards type them. Text that is not UTF-8 is given back as it is. */
const char *utf8_composed(Arena *arena, const char *text);

/* As strcmp does, but blind to case and accents, so that Ö sorts with O and Ё with Е. */
int utf8_compare_for_lists(const char *a, const char *b);

/* UTF8_REPLACEMENT for what would steer a terminal: control codes, and the marks that reverse the direction of text. */
uint32_t utf8_harmless(uint32_t character);
