#include "base/text/utf8.h"

#include <stdlib.h>
#include <utf8proc.h>

enum { LONGEST_CHARACTER = 4, BYTE_ORDER_MARK = 0xfeff };

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character) {
    utf8proc_int32_t decoded;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length, &decoded);
    if (size <= 0) return 0;
    *character = (uint32_t)decoded;
    return (size_t)size;
}

uint32_t utf8_next(const char **text) {
    if (!**text) return 0;
    uint32_t character = UTF8_REPLACEMENT;
    /* The terminator is no continuation byte, so decoding never reads past it. */
    size_t size = utf8_decode(*text, LONGEST_CHARACTER, &character);
    *text += size ? size : 1;
    return character;
}

void utf8_append(Buffer *buffer, uint32_t character) {
    utf8proc_uint8_t bytes[LONGEST_CHARACTER];
    buffer_append(buffer, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
}

bool utf8_is_space(uint32_t character) {
    /* Unicode files these under control codes; HOCON counts them as white space. */
    if (character < 0x80)
        return (character >= '\t' && character <= '\r' && character != '\n') || (character >= 0x1c && character <= ' ');
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           character == BYTE_ORDER_MARK;
}

uint32_t utf8_lower(uint32_t character) {
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)character);
}

uint32_t utf8_capital(uint32_t character) {
    uint32_t capital = (uint32_t)utf8proc_totitle((utf8proc_int32_t)character);
    bool has_own_capital = utf8_lower(capital) == character && character != U'ß';
    return has_own_capital ? capital : character;
}

bool utf8_equal_ignoring_case(const char *a, const char *b) {
    while (*a && *b)
        if (utf8_lower(utf8_next(&a)) != utf8_lower(utf8_next(&b))) return false;
    return !*a && !*b;
}

static int32_t base_letter(uint32_t character) {
    enum { MOST_PARTS = 4 };
    utf8proc_int32_t parts[MOST_PARTS] = {0};
    utf8proc_decompose_char((utf8proc_int32_t)character, parts, MOST_PARTS, UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD,
                            NULL);
    return parts[0];
}

int utf8_compare_for_lists(const char *a, const char *b) {
    int32_t difference = 0;
    while (!difference && (*a || *b)) difference = base_letter(utf8_next(&a)) - base_letter(utf8_next(&b));
    return difference;
}

uint32_t utf8_harmless(uint32_t character) {
    bool steers = (character < 0x20 && character != '\t') || (character >= 0x7f && character <= 0x9f) ||
                  (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return steers ? UTF8_REPLACEMENT : character;
}

const char *utf8_composed(Arena *arena, const char *text) {
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
    if (composed) text = arena_text(arena, composed);
    free(composed);
    return text;
}
