/* The knight's hp, xp and level as shown: the true figures, less whatever has not landed yet. */
#pragma once

#include "view/puppets/puppet.h"

#define HEARTBEAT_SECONDS 1.1f

typedef struct Gauges {
    int32_t hp;
    int32_t xp_in_flight;
    int32_t levels_to_come;            /* gained, but not yet celebrated */
    int32_t level_start, level_length; /* in total xp, of the level that is shown */
    float level_share, hp_trail;
    Tween wound; /* since the last wound */
    Tween pulse; /* since the last crystal */
} Gauges;

void gauges_advance(Gauges *gauges, const ViewStage *stage, const Puppets *puppets, float seconds);
void gauges_snap(Gauges *gauges, const ViewStage *stage, const Puppets *puppets);
bool gauges_are_moving(const Gauges *gauges, const ViewStage *stage);
ViewGauges gauges_read(const Gauges *gauges, const ViewStage *stage);

/* 0 while hp is above content's `low-health`, rising to 1 as it runs out. */
float gauges_low_health(const Gauges *gauges, const ViewStage *stage);
