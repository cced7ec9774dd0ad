/* What the map tells the player about his own next turn: which way the knight faces, and the footprints of his gifts.
 * It is worked out once a command, from the true state. */
#pragma once

#include "view/stage/stage.h"

/* A zeroed one is ready. */
typedef struct Hints {
    bool fresh;           /* clear it when the world changes */
    Tween shown;          /* they fade in as the turn plays out, and so do the tags */
    uint32_t *footprints; /* growable, by grid_index: a bit for the slot of each gift that covers the cell */
    Cell *cells;          /* growable: room for one footprint */
} Hints;

void hints_refresh(Hints *hints, const ViewStage *stage);
void hints_free(Hints *hints);

/* Those of all the gifts that are about to fire are one quiet shape. That of a gift which is pointed at is alone and
 * bold, and lies over the figures. */
void hints_draw_footprints(const Hints *hints, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);
void hints_draw_facing(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);

/* A rounded frame just inside a cell. Either colour may be clear. */
void hints_draw_frame(const ViewStage *stage, DrawList *list, Cell cell, Rgba fill, Rgba border);
