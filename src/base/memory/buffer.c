#include "base/memory/buffer.h"

#include <stdio.h>
#include <string.h>

#include "base/memory/memory.h"

char *buffer_extend(Buffer *buffer, size_t size) {
    size_t needed = buffer->length + size + 1;
    if (!buffer->data || needed > buffer->capacity) {
        buffer->capacity = needed > 2 * buffer->capacity ? needed + 64 : 2 * buffer->capacity;
        buffer->data = memory_resize(buffer->data, buffer->capacity);
    }
    buffer->length += size;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - size;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    char *room = buffer_extend(buffer, size);
    if (size) memcpy(room, bytes, size);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) {
    /* Most results are short, and are formatted only once. */
    char text[128];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(text, sizeof text, format, again);
    va_end(again);
    ENSURE(length >= 0);
    if ((size_t)length < sizeof text)
        buffer_append(buffer, text, (size_t)length);
    else
        vsnprintf(buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_quoted(Buffer *buffer, const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    buffer_add_char(buffer, '"');
    for (size_t i = 0; i < length; i++) {
        bool c1_control = bytes[i] == 0xc2 && i + 1 < length && bytes[i + 1] >= 0x80 && bytes[i + 1] <= 0x9f;
        if (c1_control) {
            buffer_format(buffer, "\\u%04x", bytes[++i]);
        } else if (bytes[i] == '\n') {
            buffer_add_text(buffer, "\\n");
        } else if (bytes[i] < 0x20 || bytes[i] == 0x7f) {
            buffer_format(buffer, "\\u%04x", bytes[i]);
        } else {
            if (bytes[i] == '"' || bytes[i] == '\\') buffer_add_char(buffer, '\\');
            size_t start = i;
            while (i + 1 < length && bytes[i + 1] >= 0x20 && bytes[i + 1] < 0x7f && bytes[i + 1] != '"' &&
                   bytes[i + 1] != '\\')
                i++;
            buffer_append(buffer, text + start, i + 1 - start);
        }
    }
    buffer_add_char(buffer, '"');
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length >= buffer->length) return;
    buffer->length = length;
    buffer->data[length] = '\0';
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->data);
    *buffer = (Buffer){0};
}
