#include "base/numbers/bytes.h"

#include <string.h>

enum { VARINT_BITS = 7, VARINT_MORE = 0x80, VARINT_MAX_SIZE = 10 };

void bytes_put_word(Buffer *out, uint64_t value, size_t size) {
    uint8_t *room = (uint8_t *)buffer_extend(out, size);
    for (size_t i = 0; i < size; i++) room[i] = (uint8_t)(value >> (8 * i));
}

void bytes_put_varint(Buffer *out, uint64_t value) {
    uint8_t bytes[VARINT_MAX_SIZE];
    size_t size = 0;
    for (; value >= VARINT_MORE; value >>= VARINT_BITS) bytes[size++] = (uint8_t)(value | VARINT_MORE);
    bytes[size++] = (uint8_t)value;
    buffer_append(out, bytes, size);
}

void bytes_put_signed(Buffer *out, int64_t value) {
    uint64_t doubled = (uint64_t)value << 1;
    bytes_put_varint(out, value < 0 ? ~doubled : doubled);
}

void bytes_put_text(Buffer *out, const char *text) {
    bytes_put_varint(out, strlen(text));
    buffer_add_text(out, text);
}

void bytes_fail(Bytes *in) {
    in->left = 0;
    in->failed = true;
}

Bytes bytes_take(Bytes *in, uint64_t size) {
    if (size > in->left) bytes_fail(in);
    if (in->failed) return *in;
    Bytes taken = {.data = in->data, .left = (size_t)size};
    in->data += taken.left;
    in->left -= taken.left;
    return taken;
}

uint64_t bytes_get_word(Bytes *in, size_t size) {
    Bytes word = bytes_take(in, size);
    uint64_t value = 0;
    for (size_t i = 0; i < word.left; i++) value |= (uint64_t)word.data[i] << (8 * i);
    return value;
}

uint64_t bytes_get_varint(Bytes *in) {
    uint64_t value = 0;
    for (uint32_t shift = 0; in->left > 0 && shift < 64; shift += VARINT_BITS) {
        uint64_t byte = *in->data++, bits = byte % VARINT_MORE;
        in->left--;
        if (bits << shift >> shift != bits) break;
        value |= bits << shift;
        if (byte < VARINT_MORE) return value;
    }
    bytes_fail(in);
    return 0;
}

static uint64_t get_at_most(Bytes *in, uint64_t most) {
    uint64_t value = bytes_get_varint(in);
    if (value <= most) return value;
    bytes_fail(in);
    return 0;
}

int32_t bytes_get_count(Bytes *in, int32_t most) {
    return (int32_t)get_at_most(in, (uint64_t)most);
}

int32_t bytes_get_signed(Bytes *in) {
    uint64_t zigzag = get_at_most(in, UINT32_MAX);
    int32_t half = (int32_t)(zigzag >> 1);
    return zigzag & 1 ? -half - 1 : half;
}

const char *bytes_get_text(Bytes *in, Buffer *room) {
    Bytes text = bytes_take(in, bytes_get_varint(in));
    buffer_truncate(room, 0);
    if (memchr(text.data, 0, text.left))
        bytes_fail(in);
    else
        buffer_append(room, text.data, text.left);
    return buffer_text(room);
}
