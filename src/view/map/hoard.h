/* Crystals on the ground. Those of a cell are drawn as one, of their whole worth. Away from the knight, so are those of
 * a block of four cells where they lie thick. */
#pragma once

#include "view/puppets/figure.h"

void hoard_draw_pile(const ViewStage *stage, DrawList *list, const Pile *pile);
