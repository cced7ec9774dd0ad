/* Marks what the ground will do: by itself next turn, or through the shot being aimed or the move pointed at. */
#pragma once

#include "view/stage/stage.h"

void ground_marks_draw(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list, float opacity);
