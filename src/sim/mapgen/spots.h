/* Finds cells for the things on a floor. It never gives one whose blocking would cut the knight off from anywhere,
 * so every floor stays connected without being searched again. */
#pragma once

#include "sim/mapgen/layout.h"

typedef enum SpotUse {
    SPOT_FREE,
    SPOT_WALKED,  /* the knight can pass, and always will: an item, a sleeper, the way up to a fixture */
    SPOT_BLOCKED, /* an obstacle, or a hazard that he should be able to go round */
    SPOT_FIXTURE  /* blocked, and he must be able to walk up to it */
} SpotUse;

typedef struct Spots {
    Layout *layout;
    SpotUse *uses;
    Cell *open; /* stb array, shuffled */
} Spots;

typedef struct SpotDesc {
    SpotUse use;
    int32_t least_steps, most_steps; /* from the start; a most of 0 means any */
    Cell near;                       /* with `within` above 0, the spot lies that close to this */
    int32_t within;
    int32_t apart; /* the spot has no fixture this close */
    bool roomy;    /* nothing stands on the eight cells round it */
    bool by_wall;
    bool dry, off_path;
} SpotDesc;

Spots spots_begin(Layout *layout);
void spots_free(Spots *spots);

/* Keeps whatever is still free in an area empty. */
void spots_keep_clear(Spots *spots, Area area);

/* Takes this cell if it fits. */
bool spots_take_at(Spots *spots, SpotDesc desc, Cell cell);

/* Takes a cell at random from those that fit; false if none does. */
bool spots_take(Spots *spots, SpotDesc desc, Cell *taken);
