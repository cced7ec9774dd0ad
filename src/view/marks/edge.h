/* The edge of the screen, where marks point at what lies beyond it. They keep to a rounded track, which passes under
 * the HUD's top row and inside its corners. */
#pragma once

#include "view/stage/stage.h"

typedef struct EdgeSpot {
    Vec2 pixel;
    float angle; /* outward */
    float unit;  /* pixels to size a mark by, whatever the zoom */
} EdgeSpot;

/* Whether a point of the map is off the screen, or under a panel. */
bool edge_hides(const ViewStage *stage, Vec2 place);
EdgeSpot edge_spot(const ViewStage *stage, Vec2 place);
