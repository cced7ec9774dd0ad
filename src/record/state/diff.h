/* What differs between two worlds, which need not share their definitions. */
#pragma once

#include "base/memory/buffer.h"
#include "sim/world/world.h"

typedef struct Difference {
    const char *where;     /* "world", "cog-rat#17", "burning on knight", "gifts bee-swarm", "map [3, 4]" */
    const char *field;     /* NULL where one world has no such record */
    const char *values[2]; /* NULL for a field at its default, or a record that is not there */
    bool is_copy;          /* a buff's copy of its applier's stats, most of which it never reads */
} Difference;

/* A growable array for the caller to arrfree, with text in `arena`. */
Difference *diff_worlds(Arena *arena, const World *first, const World *second);

/* Appends the first few, a line each. `names` are those of the two worlds. */
void diff_format(const World *first, const World *second, const char *const names[2], Buffer *text);
