/* What the map and the HUD show for the cell under the mouse or the look cursor: the move whose tag lies there, and the
 * things on it. */
#pragma once

#include "ui/hud/hud.h"

/* Puts the cursor on the cell, and marks whom its move kills. The overlays must have their tags already. */
void pointing_overlay(ViewOverlays *overlays, Cell cell);

/* Draws the cards at the side. `thorough` adds those with little to say: a move that is free, and plain ground. */
void pointing_draw_cards(Kit *kit, DrawList *list, const Hud *hud, const MoveTags *tags, Cell cell, bool thorough);
