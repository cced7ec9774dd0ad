/* Inside the reader: its state, and the files that it loads. Other layers use hocon.h. */
#pragma once

#include "hocon/hocon.h"
#include "hocon/syntax.h"

#define MEGABYTES(count) ((size_t)(count)*1024 * 1024)

struct HoconReader {
    Arena arena;
    Diagnostics *diagnostics;
    Syntax *root; /* one object with the members of every layer */
    HoconSource *sources;
    const HoconValue *tree;
    const char *confine_to;                              /* for the layer being read */
    const char *open_files[HOCON_MAX_INCLUDE_DEPTH + 1]; /* real paths, outermost first; none for a text layer */
    int32_t open_count;
    int32_t include_count;
    size_t bytes_read;
    bool is_handwritten;
    bool failed;
    bool incomplete; /* part of the input was skipped, so resolving would only report false errors */
    bool gave_up;    /* a limit was passed */
};

/* Where an object's members go in the whole tree, which is where an include within it lands. */
typedef struct Place {
    const struct Place *outer; /* NULL at the root */
    Key key;
    int32_t depth;
    bool in_array;
} Place;

typedef struct Include {
    const char *name;
    Origin origin;
    bool required;
} Include;

void reader_error(HoconReader *reader, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reports a limit that was passed, and stops all further work. */
void reader_give_up(HoconReader *reader, Origin origin, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each of these is false once the reader has given up, and gives up if its limit is passed. */
bool reader_can_afford(HoconReader *reader, size_t count, size_t size, Origin origin);
bool reader_allows_size(HoconReader *reader, int32_t bytes, Origin origin);
bool reader_allows_depth(HoconReader *reader, int32_t depth, Origin origin);

/* Adds the members of the included file to `object`. */
void reader_include(HoconReader *reader, Include include, Syntax *object, const Place *place);
