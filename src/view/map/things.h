/* Draws what is not a creature: props, portals, chests, items, crystals and hazards. */
#pragma once

#include "view/puppets/figure.h"

void things_draw_pile(const ViewStage *stage, DrawList *list, const Pile *pile);
