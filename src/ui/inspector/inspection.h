/* What the inspector is looking at, and how the player moves that about. */
#pragma once

#include "ui/inspector/dossier.h"

typedef struct Inspection {
    Dossier dossier;
    DossierPage page;
    Trace trace; /* the owner fills it, and then calls inspection_follow */
    Actor *pile; /* growable: all that is on the cell, all that died there in the last command, and last nobody */
    int32_t picked;

    /* The page as it was before the last step in time, so that changes can be shown. */
    DossierLine *earlier;
    Arena earlier_text;
} Inspection;

/* Picks the first of the pile on a cell, or on the nearest cell of the map. */
void inspection_point_at(Inspection *inspection, Cell cell);

/* Both go round the ends. */
void inspection_pick(Inspection *inspection, int32_t index);
void inspection_turn_to(Inspection *inspection, int32_t page);

/* Points at the creature in sight after or before the picked one, in the order in which they act. */
void inspection_pick_creature(Inspection *inspection, int32_t step);

/* Call the first before time moves, and the second after. The cursor follows the subject. */
void inspection_remember(Inspection *inspection);
void inspection_follow(Inspection *inspection, const World *world);

/* The value that a line of the dossier had before time moved; NULL if it was the same or not there. */
const char *inspection_earlier_value(const Inspection *inspection, int32_t line);
void inspection_free(Inspection *inspection);
