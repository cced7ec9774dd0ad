/* Tags: pills on the map that give a forecast's figures. Red ones say what a move costs the knight, and brass ones what
 * it does to his enemies. */
#pragma once

#include "view/stage/stage.h"

/* The overlays' moves, and the foes that the one pointed at would kill. A move that costs nothing has no tag, unless
 * it is a way out, which is green whatever it costs. */
void tags_draw_moves(const ViewStage *stage, DrawList *list, const ViewOverlays *overlays, const Threats *threats,
                     float opacity);
bool tags_cover(const World *world, const Threats *threats, const MoveTags *tags, Cell cell);

/* One tag for each cell: how many die there, or else the most damage that one of them takes. */
void tags_draw_casualties(const ViewStage *stage, DrawList *list, const Forecast *forecast);

/* The forecast of the move that is pointed at, or else of the wait. It may be NULL. */
const Forecast *tags_move_in_question(const ViewOverlays *overlays);
