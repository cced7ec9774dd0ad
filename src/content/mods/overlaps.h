/* Where two mods set the same thing, so that one of them does not get its way. */
#pragma once

#include "base/memory/arena.h"

typedef struct Overlap {
    int32_t winner, loser; /* indexes of the mods */
    /* A path of keys, with an entry of a list in brackets, as in "loot.floor[dart].weight"; or a file's, as in
     * "sprites/knight". */
    const char *what;
} Overlap;

/* For mods in the order of loading: a growable array for the caller to arrfree, with text in `arena`. Those of one
 * pair of mods stand together. It goes by what they write, and does not follow substitutions. */
Overlap *overlaps_find(Arena *arena, const char *const *folders, int32_t count);
