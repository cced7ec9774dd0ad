/* Tags: pills on the map that give a forecast's figures. Red ones say what a move costs the knight, and brass ones what
 * it does to his enemies. */
#pragma once

#include "view/stage/stage.h"

/* A move that costs nothing has no tag. */
void tags_draw_moves(const ViewStage *stage, DrawList *list, const MoveTags *tags, float opacity);
bool tags_cover(const MoveTags *tags, Cell cell);

/* One tag for each cell: how many die there, or else the most damage that one of them takes. */
void tags_draw_casualties(const ViewStage *stage, DrawList *list, const Forecast *forecast);

/* Only the deaths, and clear of the moves' tags. */
void tags_draw_kills(const ViewStage *stage, DrawList *list, const Forecast *forecast);
