/* A growable run of bytes, kept zero-terminated so that it also serves as text. A zeroed Buffer is empty. */
#pragma once

#include <stdarg.h>

#include "base/core.h"

typedef struct Buffer {
    char *data;
    size_t length, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds `length` bytes of UTF-8 as a quoted string that JSON and HOCON both read, with control codes escaped. */
void buffer_add_quoted(Buffer *buffer, const char *text, size_t length);

/* Lengthens the buffer by `size` bytes for the caller to fill, and returns where they start. */
char *buffer_extend(Buffer *buffer, size_t size);
void buffer_truncate(Buffer *buffer, size_t length);

static inline void buffer_add_char(Buffer *buffer, char byte) {
    if (buffer->length + 2 > buffer->capacity) {
        *buffer_extend(buffer, 1) = byte;
        return;
    }
    char *end = buffer->data + buffer->length++;
    end[0] = byte;
    end[1] = '\0';
}

/* Never NULL. */
const char *buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);
