/* Moves the camera: after the knight or the focus, and no farther past the map's edge than the HUD needs. It
 * leans towards a boss, and keeps both him and the knight out from under the HUD. */
#pragma once

#include "view/stage/stage.h"

/* Sizes the tiles for a screen and the zoom, and places the origin. */
void framing_fit(ViewStage *stage, Vec2 screen);

/* These two bring the fog along, since it is kept up only round the screen. */
void framing_advance(ViewStage *stage, float seconds);
void framing_snap(ViewStage *stage);

bool framing_is_moving(const ViewStage *stage);
