/* Draws all that lies over the floors: pools, fixtures, fires and clouds, and what they give off. */
#pragma once

#include "view/map/shown_terrain.h"

/* What lies flat, under the trees. */
void coats_draw_ground(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);

/* Fixtures, flames and clouds go behind the figures. A little of the last two goes in front, so that the horde seems
 * to stand in them. */
void coats_draw_behind(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
void coats_draw_in_front(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);

/* Embers, bubbles and the like, which no light dims. */
void coats_draw_specks(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
