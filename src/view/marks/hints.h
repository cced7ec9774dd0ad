/* What the map tells the player about the next turn: danger cells, the knight's facing and the footprints of his gifts.
 * All of it is worked out once a command, from the true state. */
#pragma once

#include "sim/query/query.h"

#include "view/stage/stage.h"

typedef struct Footprint {
    Cell cell;
    Rgba colour;
    bool imminent;
} Footprint;

typedef struct Hints {
    bool fresh;
    Tween shown; /* they fade in as the turn plays out, and so do the tags */
    Threats threats;
    Footprint *footprints; /* growable, like the next */
    Cell *cells;
} Hints;

/* Brings them up to date, if a command has made them stale. */
void hints_refresh(Hints *hints, const ViewStage *stage);
void hints_free(Hints *hints);

/* Under the figures, and over them. */
void hints_draw_ground(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);
void hints_draw_marks(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);

/* A rounded frame just inside a cell. Either colour may be clear. */
void hints_draw_frame(const ViewStage *stage, DrawList *list, Cell cell, Rgba fill, Rgba border);
