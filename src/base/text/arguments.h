/* The command-line parser of both programs. Each lists its options in a table and takes them one at a time, since
 * which options brasswood-sim knows depends on the command that came before them. */
#pragma once

#include "base/memory/buffer.h"

typedef struct OptionSpec {
    const char *name;       /* "--turn" */
    const char *value;      /* "N", for the help; "[N]" if it may be left out; NULL if it takes none */
    const char *summary;    /* for the help */
    const char *wants;      /* "a file", for complaints; NULL to say `value` */
    const char *short_name; /* "-h", or NULL */
    bool required;          /* for the caller to check, once all are read */
} OptionSpec;

/* The arguments that are not yet read. */
typedef struct Arguments {
    const char *const *next, *const *end;
} Arguments;

typedef struct ParsedOption {
    int32_t index;     /* in the table */
    const char *value; /* NULL if none was given */
} ParsedOption;

/* From main's arguments, the first of which is the program's name. */
Arguments arguments_start(int count, const char *const *arguments);

/* The next one, or NULL at the end. */
const char *arguments_peek(const Arguments *arguments);

/* These two take the next one, which must be there. */
const char *arguments_take_word(Arguments *arguments);

/* Reads "--name", "--name VALUE" or "--name=VALUE". On bad usage, appends why to `complaint` and returns false. */
bool arguments_take_option(Arguments *arguments, const OptionSpec *specs, int32_t count, ParsedOption *option,
                           Buffer *complaint);
