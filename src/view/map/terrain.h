/* Draws the floors and the walls, with variants chosen by cell and edges that join. */
#pragma once

#include "view/map/shown_terrain.h"

/* The list's fog must be filled first: cells that it hides are left out. Trees overhang what lies on the ground, so
 * they come after that. */
void terrain_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
void terrain_draw_trees(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);

/* One of the terrain's numbered sprites, always the same for one cell. With `face`, one for a wall's south side. */
void terrain_draw_variant(DrawList *list, const TerrainDef *terrain, Cell cell, bool face, const SpriteDraw *sprite);

/* What moves on a cell of it: the glints of a liquid, its `flow` and its `wheel`. */
void terrain_draw_motion(const ViewStage *stage, DrawList *list, Cell cell, const TerrainDef *terrain, float opacity);
