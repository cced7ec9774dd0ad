/* Draws the ground and the walls, with variants chosen by cell and edges that join. */
#pragma once

#include "view/stage/stage.h"

/* The terrain that is shown on and around the screen. It is cached, since a frame asks about each cell a dozen times.
 */
typedef struct ShownTerrain {
    CellRange range;
    const TerrainDef **terrain; /* growable: row by row */
} ShownTerrain;

/* Fills the cache. Call it as each frame begins. */
void terrain_refresh(ShownTerrain *shown, const ViewStage *stage, CellRange range);

/* Cells off the map, and those of a room not yet found, show as the region's wall. */
const TerrainDef *terrain_at(const ShownTerrain *shown, const ViewStage *stage, Cell cell);

/* The list's fog must be filled first: cells that it hides are left out. */
void terrain_draw(const ShownTerrain *shown, const ViewStage *stage, DrawList *list);
