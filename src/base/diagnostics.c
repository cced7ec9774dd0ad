#include "base/diagnostics.h"

#include "base/array.h"

static void add(Diagnostics *diagnostics, bool is_warning, Origin origin, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

static void add(Diagnostics *diagnostics, bool is_warning, Origin origin, const char *format, va_list arguments) {
    Buffer message = {0};
    buffer_vformat(&message, format, arguments);
    Diagnostic item = {
        .is_warning = is_warning,
        .path = origin.file ? arena_text(&diagnostics->arena, origin.file->path) : NULL,
        .line = origin.line,
        .column = origin.column,
        .message = arena_text(&diagnostics->arena, buffer_text(&message)),
    };
    arrput(diagnostics->items, item);
    diagnostics->error_count += !is_warning;
    buffer_free(&message);
}

void diagnostics_error(Diagnostics *diagnostics, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, false, origin, format, arguments);
    va_end(arguments);
}

void diagnostics_warning(Diagnostics *diagnostics, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, true, origin, format, arguments);
    va_end(arguments);
}

void diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, false, (Origin){.file = &(SourceFile){.path = path}}, format, arguments);
    va_end(arguments);
}

void diagnostics_format(const Diagnostics *diagnostics, Buffer *text) {
    for (int32_t i = 0; i < arrcount(diagnostics->items); i++) {
        const Diagnostic *item = &diagnostics->items[i];
        if (item->path && item->line) buffer_format(text, "%s:%d:%d: ", item->path, item->line, item->column);
        if (item->path && !item->line) buffer_format(text, "%s: ", item->path);
        buffer_format(text, "%s%s\n", item->is_warning ? "warning: " : "", item->message);
    }
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    Buffer text = {0};
    diagnostics_format(diagnostics, &text);
    fputs(buffer_text(&text), stream);
    buffer_free(&text);
}

void diagnostics_free(Diagnostics *diagnostics) {
    arrfree(diagnostics->items);
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}
