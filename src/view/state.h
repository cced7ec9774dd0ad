/* The whole View: the stage, and the state of each part. No part includes this. It is for view.c, and for tests and
 * benchmarks that look inside. */
#pragma once

#include "view/effects/effects.h"
#include "view/events/timeline.h"
#include "view/map/piles.h"
#include "view/map/terrain.h"
#include "view/marks/danger.h"
#include "view/marks/ground_marks.h"
#include "view/marks/guide.h"
#include "view/marks/hints.h"
#include "view/view.h"

struct View {
    ViewStage stage;
    Puppets puppets;
    GroundChanges ground;
    Gauges gauges;
    Effects effects;
    Danger danger;
    Hints hints;
    GroundMarks ground_marks;
    Guide guide;
    ShownTerrain terrain;
    Piles piles;
    BeatQueue queue;
    double next_heartbeat; /* by the ambient clock */
};
