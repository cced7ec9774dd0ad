/* What the player is told while he aims. */
#pragma once

#include "sim/items/flight.h"

typedef struct Casualty {
    Handle enemy;
    Cell cell;
    int32_t damage;         /* expected */
    int32_t certain_damage; /* with the worst dice */
    bool dies;
} Casualty;

/* What the player is told while aiming. Of an unidentified item it shows only what is true of any that looks so. */
typedef struct Preview {
    Flight flight;
    bool effect_known;
    Cell *path;           /* growable, like the next two; a zeroed Preview is ready, and may be reused */
    Cell *area;           /* of the effect where it ends */
    Casualty *casualties; /* if it hits */
} Preview;

/* For a throw, zap or cast that the rules allow. Changes nothing in the world. */
void flight_preview(const World *world, Command command, Preview *preview);

void flight_preview_free(Preview *preview);
