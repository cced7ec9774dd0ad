/* What the interface lays on the map: the aim, the leap's landings, the cursor, a path to travel, and the debugger's
 * views. */
#pragma once

#include "view/stage/stage.h"

void overlays_draw(const ViewStage *stage, const ViewOverlays *overlays, DrawList *list);
