#include "base/text/diagnostics.h"

#include <string.h>

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/text/trail.h"
#include "base/text/utf8.h"

enum {
    QUOTED_BEFORE = 100, /* characters of a long line that are shown on each side of the column */
    QUOTED_AFTER = 100,
    FURTHEST_QUOTED_COLUMN = 10000, /* quoting scans the line up to the column, once for each error */
    LONGEST_MESSAGE = 1000,
};

static const char ELLIPSIS[] = "...";

typedef struct SeenDiagnostic {
    uint64_t key;
} SeenDiagnostic;

const SourceFile *source_file_new(Arena *arena, const char *path, const char *text, size_t length) {
    int32_t line_count = 1;
    const char *end = text + length;
    for (const char *at = text; (at = memchr(at, '\n', (size_t)(end - at))); at++) line_count++;
    uint32_t *starts = ARENA_NEW(arena, uint32_t, line_count);
    uint32_t *start = starts;
    for (const char *at = text; (at = memchr(at, '\n', (size_t)(end - at))); at++) *++start = (uint32_t)(at + 1 - text);
    SourceFile *file = ARENA_NEW(arena, SourceFile, 1);
    *file = (SourceFile){arena_text(arena, path), arena_copy(arena, text, length), length, starts, line_count};
    return file;
}

static bool at_end(const char *text, bool of_line) {
    return !*text || (of_line && (text[0] == '\n' || (text[0] == '\r' && text[1] == '\n')));
}

/* Adds up to `limit` characters, and an ellipsis if there were more. */
static void add_harmless(Buffer *buffer, const char *text, int32_t limit, bool one_line) {
    for (; limit > 0 && !at_end(text, one_line); limit--) utf8_append(buffer, utf8_harmless(utf8_next(&text)));
    if (!at_end(text, one_line)) buffer_add_text(buffer, ELLIPSIS);
}

static const char *harmless_copy(Arena *arena, const char *text) {
    Buffer safe = {0};
    add_harmless(&safe, text, LONGEST_MESSAGE, false);
    const char *copy = arena_text(arena, buffer_text(&safe));
    buffer_free(&safe);
    return copy;
}

static void quote_line(Arena *arena, Origin origin, Diagnostic *item) {
    const SourceFile *file = origin.file;
    if (!file || origin.line < 1 || origin.line > file->line_count || origin.column > FURTHEST_QUOTED_COLUMN) return;
    const char *text = file->text + file->line_starts[origin.line - 1];
    int32_t before = int_clamp(origin.column - 1, 0, QUOTED_BEFORE);
    int32_t skipped = origin.column - 1 - before;
    for (int32_t i = 0; i < skipped; i++) utf8_next(&text);
    Buffer line = {0};
    if (skipped > 0) buffer_add_text(&line, ELLIPSIS);
    item->caret = (int32_t)line.length + before;
    add_harmless(&line, text, before + QUOTED_AFTER, true);
    if (line.length) item->source_line = arena_text(arena, line.data);
    buffer_free(&line);
}

/* A faulty value is met once for each definition that inherits it, but should be reported once. */
static bool is_repeat(Diagnostics *diagnostics, Origin origin, const char *message) {
    uint64_t place = hash_fold(hash_text(origin.file ? origin.file->path : ""), (uint64_t)origin.line);
    SeenDiagnostic entry = {hash_fold(hash_fold(place, (uint64_t)origin.column), hash_text(message))};
    ptrdiff_t known = hmlen(diagnostics->seen);
    hmputs(diagnostics->seen, entry);
    return hmlen(diagnostics->seen) == known;
}

static void add(Diagnostics *diagnostics, bool is_warning, Origin origin, const char *format, va_list arguments)
    PRINTF_LIKE(4, 0);

static void add(Diagnostics *diagnostics, bool is_warning, Origin origin, const char *format, va_list arguments) {
    if (arrcount(diagnostics->items) == DIAGNOSTICS_MAX_KEPT) {
        diagnostics->left_out++;
        diagnostics->error_count += !is_warning;
        return;
    }
    Buffer message = {0};
    buffer_vformat(&message, format, arguments);
    if (!is_repeat(diagnostics, origin, buffer_text(&message))) {
        Diagnostic item = {
            .is_warning = is_warning,
            .path = origin.file ? harmless_copy(&diagnostics->arena, origin.file->path) : NULL,
            .line = origin.line,
            .column = origin.column,
            .message = harmless_copy(&diagnostics->arena, buffer_text(&message)),
        };
        quote_line(&diagnostics->arena, origin, &item);
        arrput(diagnostics->items, item);
        diagnostics->error_count += !is_warning;
    }
    buffer_free(&message);
}

void diagnostics_verror(Diagnostics *diagnostics, Origin origin, const char *format, va_list arguments) {
    add(diagnostics, false, origin, format, arguments);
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

void diagnostics_file_warning(Diagnostics *diagnostics, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(diagnostics, true, (Origin){.file = &(SourceFile){.path = path}}, format, arguments);
    va_end(arguments);
}

/* The caret's line repeats the tabs of the source line, so it lines up at any tab width. */
static void format_source_line(const Diagnostic *item, Buffer *text) {
    buffer_format(text, "    %s\n    ", item->source_line);
    const char *line = item->source_line;
    for (int32_t i = 0; i < item->caret; i++) buffer_add_char(text, utf8_next(&line) == '\t' ? '\t' : ' ');
    buffer_add_text(text, "^\n");
}

void diagnostics_format(const Diagnostics *diagnostics, Buffer *text) {
    for (int32_t i = 0; i < arrcount(diagnostics->items); i++) {
        const Diagnostic *item = &diagnostics->items[i];
        if (item->path && item->line) buffer_format(text, "%s:%d:%d: ", item->path, item->line, item->column);
        if (item->path && !item->line) buffer_format(text, "%s: ", item->path);
        buffer_format(text, "%s%s\n", item->is_warning ? "warning: " : "", item->message);
        if (item->source_line) format_source_line(item, text);
    }
    if (diagnostics->left_out) buffer_format(text, "... and %d more\n", diagnostics->left_out);
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
    Buffer text = {0};
    diagnostics_format(diagnostics, &text);
    fputs(buffer_text(&text), stream);
    trail_add(TRAIL_LOG, buffer_text(&text));
    buffer_free(&text);
}

void diagnostics_free(Diagnostics *diagnostics) {
    arrfree(diagnostics->items);
    hmfree(diagnostics->seen);
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){0};
}
