/* The guide: where the floor's task wants the knight. It flags objectives, outlines the places to be held, and points
 * the way, at his feet and from the edge of the screen. */
#pragma once

#include "view/puppets/puppet.h"

/* A zeroed one is ready. */
typedef struct Guide {
    bool fresh; /* clear it when the world changes */
    Handle destination;
    Handle *marked; /* growable: objectives, and places to be held */
} Guide;

void guide_refresh(Guide *guide, const ViewStage *stage);

/* The areas, which lie under the figures; and all the rest. */
void guide_draw_ground(const Guide *guide, const ViewStage *stage, DrawList *list);
void guide_draw_marks(const Guide *guide, const ViewStage *stage, const Puppets *puppets, DrawList *list);
