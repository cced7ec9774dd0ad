/* The edge of the screen, where marks point at what lies beyond it. They keep to a rounded track, which bends in
 * round the HUD's panels. */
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

/* A picture on a disc `size` units across, with an arrow on its outer side. The colour's alpha fades it all. */
void edge_draw_marker(DrawList *list, EdgeSpot spot, float size, const char *sprite, Rgba colour);
