/* Where a bot would like to go: crystals, chests, the unknown, a boss, the portal. It plans on the knight's map. */
#pragma once

#include "bot/outlook.h"

/* A zeroed one is ready. */
typedef struct Errands {
    struct Waypoint *waypoints; /* growable, by grid index */
    int32_t *queue;
    Cell *tried;            /* growable: the gates, levers and the like that it has walked into on this floor */
    int32_t tried_on_floor; /* they are worth another try on a new floor, or with another key */
    int32_t tried_with_keys;

    /* What planning found. */
    uint32_t ways; /* a bit for each Direction that starts a shortest walk to the best errand */
    int32_t urge;  /* what a step that way is worth, in hundredths of a hit point */
    bool leaving;  /* the errand is an open portal */
} Errands;

void errands_plan(Errands *errands, const Outlook *outlook, bool rushing);
/* Whether this is a wall that does something, and that it has not tried. Notes that it now has. */
bool errands_try_fixture(Errands *errands, const World *world, Cell cell);

void errands_free(Errands *errands);
