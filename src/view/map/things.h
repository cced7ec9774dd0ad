/* Draws what is not a creature: props, portals, chests, items, crystals and hazards. */
#pragma once

#include "view/marks/hints.h"
#include "view/puppets/figure.h"

void things_draw_pile(const ViewStage *stage, const Hints *hints, DrawList *list, const Pile *pile);
