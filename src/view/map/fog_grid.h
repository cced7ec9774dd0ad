/* Turns the fog into the draw list's grid of brightness, with soft edges. */
#pragma once

#include "view/map/shown_terrain.h"

/* The grid covers the same cells as `shown`. */
void fog_grid_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
