/* The HOCON reader: layers of files and texts in, one resolved tree out.
 *
 * It reads the whole format, except that substitutions never fall back to the environment and that url() and
 * classpath() includes are refused. Later layers are merged over earlier ones before substitutions resolve. */
#pragma once

#include "hocon/value.h"

/* Input past a limit is refused with an error that names it. */
enum {
    HOCON_MAX_MEGABYTES = 32, /* of text: all files together, and the tree with every substitution written out */
    HOCON_MAX_MEMORY_MEGABYTES = 256, /* to read and resolve them */
    HOCON_MAX_NESTING = 128,          /* objects and lists within each other */
    HOCON_MAX_INCLUDE_DEPTH = 32,
    HOCON_MAX_INCLUDES = 10000,
    HOCON_MAX_CHAIN = 1000, /* substitutions that wait for each other */
};

typedef struct HoconReader HoconReader;

/* A file that was read or looked for, with its os_file_stamp from just before. */
typedef struct HoconSource {
    const char *path;
    uint64_t stamp;
} HoconSource;

/* Errors and warnings go to `diagnostics`, which must outlive the reader. */
HoconReader *hocon_reader_new(Diagnostics *diagnostics);

/* Frees the tree and the files that its origins point to. */
void hocon_reader_free(HoconReader *reader);

/* Two slips are valid HOCON, but never what a person meant. After this, text that opens with a curly quote is an
 * error and not a warning, and a file with carriage returns but no newlines has its lines end at those. */
void hocon_expect_handwritten(HoconReader *reader);

/* Adds a layer. Unless `confine_to` is NULL, the file and all that it includes must lie within that folder. */
void hocon_add_file(HoconReader *reader, const char *path, const char *confine_to);

/* Adds a layer from memory, under a name for messages. It may not include files. */
void hocon_add_text(HoconReader *reader, const char *name, const char *text, size_t length);

/* The root object, or NULL if any layer or substitution had an error. Call it once, after the last layer. */
const HoconValue *hocon_resolve(HoconReader *reader);

/* After hocon_resolve: the tree even if it had errors, with HOCON_INVALID for each broken value, so that a caller
 * can report its own errors too. NULL if too little could be read. */
const HoconValue *hocon_salvage(const HoconReader *reader);

const HoconSource *hocon_sources(const HoconReader *reader, int32_t *count);
