/* The knight's hp, xp and level as shown: the true figures, less whatever has not landed yet. */
#pragma once

#include "view/stage/tween.h"
#include "view/view.h"

#define HEARTBEAT_SECONDS 1.1f

typedef struct Gauges {
    int32_t xp_in_flight;
    int32_t levels_to_come;
    int32_t level_start, level_length; /* in total xp, of the level that is shown */
    float level_share, hp_trail;
    Tween sting; /* of the last wound */
    Tween pulse; /* of the last crystal */
} Gauges;

void gauges_advance(View *view, float seconds);
void gauges_snap(View *view);
bool gauges_are_moving(const View *view);
ViewGauges gauges_read(const View *view);

/* 0 in good health; above 0 once it is low, and 1 at death's door. */
float gauges_peril(const View *view);
