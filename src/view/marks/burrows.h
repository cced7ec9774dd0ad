/* Burrows: where the next wave will come up, and what with. They are quieter than enemies and than danger. */
#pragma once

#include "view/stage/stage.h"

/* The holes, which lie under the figures. */
void burrows_draw_ground(const ViewStage *stage, DrawList *list);

/* The shades of those who will come, their counts and countdowns, and a marker at the edge for those off the screen. */
void burrows_draw_marks(const ViewStage *stage, DrawList *list);
