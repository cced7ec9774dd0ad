#include "hocon/encoding.h"

#include "base/text/utf8.h"

enum { FIRST_HALVES = 0xd800, SECOND_HALVES = 0xdc00, HALVES_END = 0xe000, BYTE_ORDER_MARK = 0xfeff };

bool utf16_is_half(uint32_t unit) {
    return unit >= FIRST_HALVES && unit < HALVES_END;
}

bool utf16_opens_pair(uint32_t unit) {
    return unit >= FIRST_HALVES && unit < SECOND_HALVES;
}

uint32_t utf16_join(uint32_t first, uint32_t second) {
    if (!utf16_opens_pair(first) || !utf16_is_half(second) || utf16_opens_pair(second)) return 0;
    return 0x10000 + ((first - FIRST_HALVES) << 10) + (second - SECOND_HALVES);
}

static uint32_t unit_at(const uint8_t *bytes, bool big_endian) {
    uint32_t first = bytes[0], second = bytes[1];
    return big_endian ? first << 8 | second : second << 8 | first;
}

/* Without a byte order mark, the zero half of the first ASCII character gives UTF-16 away. */
static bool looks_like_utf16(const uint8_t *bytes, size_t size, bool big_endian) {
    if (size < 2) return false;
    uint32_t first = unit_at(bytes, big_endian);
    return first == BYTE_ORDER_MARK || (first > 0 && first < 0x80 && size % 2 == 0);
}

/* A broken unit becomes a zero byte, for find_fault to stop at. */
static void convert_utf16(const uint8_t *bytes, size_t size, bool big_endian, Buffer *text) {
    for (size_t i = 0; i < size; i += 2) {
        uint32_t character = i + 2 <= size ? unit_at(bytes + i, big_endian) : 0;
        if (utf16_is_half(character)) {
            i += 2;
            character = i + 2 <= size ? utf16_join(character, unit_at(bytes + i, big_endian)) : 0;
        }
        utf8_append(text, character);
    }
}

/* The offset of the first byte that is not text, or the length. */
static size_t find_fault(const SourceFile *file) {
    for (size_t at = 0;;) {
        while ((int8_t)file->text[at] > 0) at++;
        uint32_t character = 0;
        size_t size = file->text[at] ? utf8_decode(file->text + at, file->length - at, &character) : 0;
        if (!size) return at;
        at += size;
    }
}

static Origin origin_at(const SourceFile *file, size_t offset) {
    Origin origin = {file, 1, 1};
    while (origin.line < file->line_count && file->line_starts[origin.line] <= offset) origin.line++;
    for (const char *at = file->text + file->line_starts[origin.line - 1]; at < file->text + offset; utf8_next(&at))
        origin.column++;
    return origin;
}

const SourceFile *encoding_decode(HoconReader *reader, const char *path, const char *bytes, size_t size) {
    static const char UTF8_MARK[] = "\xef\xbb\xbf";
    const uint8_t *raw = (const uint8_t *)bytes;
    Buffer text = {0};
    bool big_endian = looks_like_utf16(raw, size, true);
    if (big_endian || looks_like_utf16(raw, size, false)) {
        convert_utf16(raw, size, big_endian, &text);
    } else {
        buffer_append(&text, bytes, size);
    }
    if (reader->is_handwritten && !memchr(text.data, '\n', text.length))
        for (char *end = text.data; (end = strchr(end, '\r'));) *end = '\n';
    size_t mark = strncmp(text.data, UTF8_MARK, strlen(UTF8_MARK)) == 0 ? strlen(UTF8_MARK) : 0;
    const SourceFile *file = source_file_new(&reader->arena, path, text.data + mark, text.length - mark);
    buffer_free(&text);
    size_t fault = find_fault(file);
    if (fault == file->length) return file;
    reader_error(reader, origin_at(file, fault), "%s; save the file with the encoding UTF-8",
                 file->text[fault] ? "this is not UTF-8: the encoding may be Windows-1252 (\"ANSI\") or Latin-1"
                                   : "this is not text: the file is binary, damaged or in UTF-32");
    return NULL;
}
