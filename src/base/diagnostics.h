/* Errors and warnings about files, collected so that all of them can be shown at once. A zeroed list is empty. */
#pragma once

#include <stdio.h>

#include "base/arena.h"
#include "base/buffer.h"

/* A text file that was read, kept so that a diagnostic can quote its line. */
typedef struct SourceFile {
    const char *path;
    const char *text; /* UTF-8; NULL for a file that is not text */
    size_t length;
} SourceFile;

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
    const char *source_line; /* NULL if there is none to quote */
} Diagnostic;

/* Owns copies of all its text, so it may outlive the files. */
typedef struct Diagnostics {
    Diagnostic *items; /* growable array */
    int32_t error_count;
    Arena arena;
} Diagnostics;

void diagnostics_error(Diagnostics *diagnostics, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);
void diagnostics_warning(Diagnostics *diagnostics, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);

/* An error about a file as a whole: "PATH: what is wrong". */
void diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each as "FILE:LINE:COLUMN: what is wrong", then its source line and a caret. Control codes are made harmless. */
void diagnostics_format(const Diagnostics *diagnostics, Buffer *text);
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);
