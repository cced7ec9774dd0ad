/* Draws steam, flour and the like as soft puffs, which drift about their cells and overlap into one cloud. */
#pragma once

#include "view/map/shown_terrain.h"

void clouds_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
void clouds_draw_at_feet(const ViewStage *stage, DrawList *list, Cell cell, Coat coat);
