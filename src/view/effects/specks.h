/* Specks: the particles that content names for an element or a terrain. */
#pragma once

#include "view/effects/particles.h"

/* `strength` scales how many there are. There are none for SPECK_NONE. */
Spray specks_spray(Speck speck, Vec2 at, Rgba colour, float strength);

/* A terrain's specks are paler than it is. */
Rgba specks_colour(const TerrainDef *terrain);

/* The speck that a cell is giving off now, if any. It has no state, and moves by the ambient clock. */
void specks_draw_given_off(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain, float size);
