/* Draws coats that join up into pools: ice, oil, ash, pits, and the ground under a fire.
 *
 * A piece is laid on each point where four cells meet, chosen by which of them are in the pool. The pieces are white
 * and shared, so a pool of any shape needs only its two colours. */
#pragma once

#include "view/map/shown_terrain.h"

/* Those of one level of coats. */
void pools_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list, int32_t level);
