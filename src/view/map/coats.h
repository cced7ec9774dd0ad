/* Draws all that lies over the floors: pools, fixtures, fires and clouds, and what they give off. */
#pragma once

#include "view/map/shown_terrain.h"

/* What lies flat or stands still, under the trees. */
void coats_draw_ground(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);

/* Flames and clouds: most of them behind the figures, and a little in front, so that those seem to stand in them. */
void coats_draw_behind(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
void coats_draw_in_front(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);

/* Embers, bubbles and the like, which no light dims. */
void coats_draw_specks(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
