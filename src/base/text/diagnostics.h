/* Errors and warnings about files, collected so that all of them can be shown at once. A zeroed list is empty. */
#pragma once

#include <stdio.h>

#include "base/memory/arena.h"
#include "base/memory/buffer.h"

/* A text file that was read, kept so that a diagnostic can quote its line. */
typedef struct SourceFile {
    const char *path;
    const char *text; /* UTF-8; NULL for a file that is not text */
    size_t length;
    const uint32_t *line_starts; /* offsets into the text */
    int32_t line_count;
} SourceFile;

/* Copies the path and the text, and finds the lines. */
const SourceFile *source_file_new(Arena *arena, const char *path, const char *text, size_t length);

/* Lines and columns count from 1, columns in characters. Line 0 means the whole file; no file means no place. */
typedef struct Origin {
    const SourceFile *file;
    int32_t line, column;
} Origin;

typedef struct Diagnostic {
    bool is_warning;
    const char *path; /* NULL if it has no place */
    int32_t line, column;
    const char *message;
    const char *source_line; /* the part round the column if it is long; NULL if there is none to quote */
    int32_t caret;           /* how many characters of source_line come before the column */
} Diagnostic;

enum { DIAGNOSTICS_MAX_KEPT = 10000 };

/* Owns copies of all its text, with control codes made harmless, so it may outlive the files.
 * A report that repeats an earlier one is dropped; those past DIAGNOSTICS_MAX_KEPT are only counted. */
typedef struct Diagnostics {
    Diagnostic *items; /* growable array */
    int32_t error_count;
    int32_t left_out;
    struct SeenDiagnostic *seen; /* hash set */
    Arena arena;
} Diagnostics;

void diagnostics_error(Diagnostics *diagnostics, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_warning(Diagnostics *diagnostics, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_verror(Diagnostics *diagnostics, Origin origin, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* About a file as a whole: "PATH: what is wrong". */
void diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_file_warning(Diagnostics *diagnostics, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each as "FILE:LINE:COLUMN: what is wrong", then its source line and a caret. */
void diagnostics_format(const Diagnostics *diagnostics, Buffer *text);
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
