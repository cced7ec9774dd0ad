/* Draws fire as one body over all the cells that burn.
 *
 * A tongue of flame has no state: it swells, rises and dies by the ambient clock, and rises again somewhere else. The
 * outer colour of all the tongues is drawn before any of the inner, so that they run together. */
#pragma once

#include "view/map/shown_terrain.h"

void flames_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);

/* A tongue by itself, without its bright core, `size` cells high. A cell has room for those of `index` 0 to 2. */
void flames_draw_tongue(const ViewStage *stage, DrawList *list, Cell cell, int32_t index, Rgba colour, float size);
void flames_draw_at_feet(const ViewStage *stage, DrawList *list, Cell cell, Coat coat);
