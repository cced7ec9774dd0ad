/* Fog of war: how well each cell is shown, easing towards what the knight sees and remembers. */
#pragma once

#include "view/stage/camera.h"

typedef struct Fog {
    float *clarity; /* growable, by grid_index: 0 unknown to 1 in plain sight; kept up only near the screen */
    bool is_moving;
    bool lifted;
} Fog;

void fog_advance(View *view, float seconds);
void fog_snap(View *view);

/* Whether the terrain and the things on a cell may be shown. */
bool fog_knows(const View *view, Cell cell);

/* How plainly a creature on this cell shows, from 0 to 1. */
float fog_presence(const View *view, Cell cell);

/* Whether what happens on this cell may be shown: it is in sight, or only now fading from it. */
bool fog_shows(const View *view, Cell cell);

/* Fills the list's fog grid, which covers `range`. */
void fog_draw(const View *view, CellRange range, DrawList *list);
