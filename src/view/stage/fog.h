/* Fog of war: how well each cell is shown, easing towards what the knight sees and remembers. */
#pragma once

#include "sim/query/query.h"
#include "view/stage/camera.h"

typedef struct Fog {
    const Grid *grid;
    float *clarity; /* growable, by grid_index: 0 unknown to 1 in plain sight; kept up only near the screen */
    bool is_moving;
    bool lifted; /* by the debugger */
} Fog;

/* Shows this grid as the knight knows it now. */
void fog_reset(Fog *fog, const Grid *grid, const Camera *camera);

/* Moves each cell near the screen `share` of the way to its true clarity. */
void fog_ease(Fog *fog, const Camera *camera, float share);
float fog_clarity(const Fog *fog, Cell cell);

/* Whether the terrain and the things on a cell may be shown. */
bool fog_knows(const Fog *fog, Cell cell);

/* How plainly a creature on this cell shows, from 0 to 1. */
float fog_presence(const Fog *fog, Cell cell);

/* Whether what happens on this cell may be shown: it is in sight, or only now fading from it. */
bool fog_shows(const Fog *fog, Cell cell);
