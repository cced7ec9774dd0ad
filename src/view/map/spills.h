/* Spills: hazards that cover the ground, drawn as one pool, fire or cloud over all their cells. The knight's own carpet
 * the floor late in a run, so they are low and faint, and give no light. */
#pragma once

#include "view/puppets/figure.h"

typedef struct Spill {
    const HazardDef *hazard; /* NULL for none */
    bool is_own;
    float amount; /* 1, or less while it is being laid */
} Spill;

/* More than this many sorts on one cell could not be told apart. */
enum { SPILLS_A_CELL = 2 };

/* Scratch space for one frame. A zeroed one is ready. */
typedef struct Spills {
    CellRange range;
    Spill *cells; /* growable: SPILLS_A_CELL for each, by range_index */
    bool has_any;
} Spills;

void spills_begin(Spills *spills, CellRange range);

/* Returns false for a hazard that is no spill, and is to be drawn by its sprite. */
bool spills_add(Spills *spills, const ViewStage *stage, const Figure *hazard);
void spills_draw(const Spills *spills, const ViewStage *stage, DrawList *list);
