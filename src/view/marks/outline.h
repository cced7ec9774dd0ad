/* One line round a set of cells, of any shape. */
#pragma once

#include "view/stage/stage.h"

typedef struct Outline {
    bool (*holds)(const void *context, Cell cell);
    const void *context;
    Rgba colour;
    float inset, width; /* in cells: how far inside the shape's edge the line begins, and how thick it is */
    bool is_dashed;
} Outline;

/* Draws one cell's share of the line. Call it for each cell of the set. */
void outline_draw(const ViewStage *stage, DrawList *list, const Outline *outline, Cell cell);
