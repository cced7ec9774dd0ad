/* What the interface lays on the map: the aim, the cursor, a path to travel, and the debugger's views. */
#pragma once

#include "view/view.h"

void overlays_draw(const View *view, const ViewOverlays *overlays, DrawList *list);
