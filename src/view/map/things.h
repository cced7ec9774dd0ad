/* Draws what is not a creature: props, portals, chests, items, crystals and hazards. */
#pragma once

#include "view/map/figures.h"

void things_draw_pile(const View *view, DrawList *list, const Pile *pile);
