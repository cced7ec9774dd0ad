/* Light and air: the region's ambient colour, lamps, drifting motes, and what covers the whole screen. */
#pragma once

#include "view/map/shown_terrain.h"
#include "view/puppets/gauges.h"

/* Lights the map with a glow from content, if it has one. It flickers by `seed`. */
void atmosphere_glow(const ViewStage *stage, DrawList *list, Vec2 at, Glow glow, uint64_t seed);

/* Sets the list's lighting, time and fade, and lights the knight's lamp. */
void atmosphere_light(const ViewStage *stage, const Gauges *gauges, DrawList *list);

/* Call it after the other lights are in the list, so that a large fire does not use up their share. */
void atmosphere_light_terrain(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
void atmosphere_draw_motes(const ViewStage *stage, DrawList *list);
