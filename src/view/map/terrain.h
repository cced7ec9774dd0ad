/* Draws the ground and the walls, with variants chosen by cell and edges that join. */
#pragma once

#include "view/stage/camera.h"

/* The terrain that is shown on and around the screen. A frame asks about each cell a dozen times. */
typedef struct ShownTerrain {
    CellRange range;
    const TerrainDef **terrain; /* growable: row by row */
} ShownTerrain;

/* Call it as each frame begins. */
void terrain_survey(View *view, CellRange range);

/* As it is shown. Off the map there is the region's wall, without end, and so there is in a room not yet found. */
const TerrainDef *terrain_at(const View *view, Cell cell);

/* The list's fog must be filled first: cells that it hides are left out. */
void terrain_draw(const View *view, DrawList *list);
