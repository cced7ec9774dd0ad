/* Draws all that stands on the map. Figures are sorted into cells, gathered into piles, and drawn from the back row to
 * the front. */
#pragma once

#include "view/map/spills.h"

/* A figure in the list of those on one cell. Links are an index + 1, so that 0 ends a list. */
typedef struct ListedFigure {
    Figure figure;
    int32_t next;
    bool drawn;
} ListedFigure;

/* Scratch space, kept from frame to frame so that drawing allocates nothing. */
typedef struct Piles {
    ListedFigure *figures; /* growable, like the next */
    int32_t *first;        /* the link to each cell's list, by range_index */
    Spills spills;
} Piles;

void piles_free(Piles *piles);

/* First what lies flat, which is hazards and crystals, and then the rest, all but the knight. */
void piles_draw_flat(Piles *piles, const ViewStage *stage, const Puppets *puppets, DrawList *list);
void piles_draw_standing(Piles *piles, const ViewStage *stage, DrawList *list);
