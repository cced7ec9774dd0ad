/* Marks what the ground will do: by itself next turn, or through the shot being aimed or the move pointed at. */
#pragma once

#include "view/stage/stage.h"

/* Scratch space for one frame. A zeroed one is ready. */
typedef struct GroundMarks {
    const GroundMark **at; /* growable, by range_index */
} GroundMarks;

void ground_marks_draw(GroundMarks *marks, const ViewStage *stage, const ViewOverlays *overlays, DrawList *list,
                       float opacity);
