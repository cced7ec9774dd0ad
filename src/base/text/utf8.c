#include "base/text/utf8.h"

static const uint32_t LEAST_OF_SIZE[] = {0, 0, 0x80, 0x800, 0x10000};

size_t utf8_decode(const char *bytes, size_t length, uint32_t *character) {
    if (!length) return 0;
    uint8_t lead = (uint8_t)bytes[0];
    size_t size = lead < 0x80 ? 1 : lead < 0xc0 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : lead < 0xf8 ? 4 : 0;
    if (!size || size > length) return 0;
    uint32_t value = size == 1 ? lead : lead & (0x7fu >> size);
    for (size_t i = 1; i < size; i++) {
        if (((uint8_t)bytes[i] & 0xc0) != 0x80) return 0;
        value = value << 6 | ((uint8_t)bytes[i] & 0x3fu);
    }
    if (value < LEAST_OF_SIZE[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) return 0;
    *character = value;
    return size;
}

uint32_t utf8_next(const char **text) {
    if (!**text) return 0;
    uint32_t character = UTF8_REPLACEMENT;
    size_t size = utf8_decode(*text, 4, &character); /* the terminator is no continuation byte, so it stops there */
    *text += size ? size : 1;
    return character;
}

void utf8_append(Buffer *buffer, uint32_t character) {
    static const uint8_t LEAD_OF_SIZE[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = 4;
    while (size > 1 && character < LEAST_OF_SIZE[size]) size--;
    char *bytes = buffer_extend(buffer, size);
    for (size_t i = size - 1; i > 0; i--, character >>= 6) bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(LEAD_OF_SIZE[size] | character);
}

bool utf8_is_space(uint32_t character) {
    if (character < 0x80)
        return (character >= '\t' && character <= '\r' && character != '\n') || (character >= 0x1c && character <= ' ');
    return character == 0xa0 || character == 0x1680 || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x2028 || character == 0x2029 || character == 0x202f || character == 0x205f ||
           character == 0x3000 || character == 0xfeff;
}

uint32_t utf8_capital(uint32_t character) {
    bool latin =
        (character >= 'a' && character <= 'z') || (character >= U'à' && character <= U'þ' && character != U'÷');
    bool greek = character >= U'α' && character <= U'ω' && character != U'ς';
    if (latin || greek || (character >= U'а' && character <= U'я')) return character - ('a' - 'A');
    return character >= U'ѐ' && character <= U'џ' ? character - (U'ѐ' - U'Ѐ') : character;
}

uint32_t utf8_harmless(uint32_t character) {
    bool steers = (character < 0x20 && character != '\t') || (character >= 0x7f && character <= 0x9f) ||
                  (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return steers ? UTF8_REPLACEMENT : character;
}
