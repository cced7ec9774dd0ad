/* Where a bot would like to go: the task, crystals, chests, the unknown, the portal. It plans on the knight's map. */
#pragma once

#include "bot/outlook.h"

/* A zeroed one is ready. */
typedef struct Errands {
    bool rushes, lingers;                    /* see Policy */
    int32_t opened_on_floor, opened_on_turn; /* when it first found the portals free to open */
    int32_t lingers_on_floor, lingers_until_wave;
    struct Waypoint *waypoints; /* growable, by grid index */
    int32_t *queue;
    Cell *tried;            /* growable: the gates, levers and the like that it has walked into on this floor */
    int32_t tried_on_floor; /* they are worth another try on a new floor, with another key, or for a boss */
    int32_t tried_with_keys;
    bool boss_was_unyielding;

    /* What planning found. */
    uint32_t ways;       /* a bit for each Direction that starts a shortest walk to the best errand */
    int32_t urge;        /* what a step that way is worth, in hundredths of a hit point */
    Cell post;           /* a place to stay by... */
    int32_t post_radius; /* ...if this is above 0 */
    bool leaving;        /* the errand is an open portal */
} Errands;

void errands_plan(Errands *errands, const Outlook *outlook);

static inline int32_t errands_worth_of_standing(const Errands *errands, Cell cell) {
    return errands->post_radius && cell_within(errands->post, cell, errands->post_radius) ? errands->urge : 0;
}

/* Whether this is a fixture or a doodad that is worth walking into, and that it has not tried. Notes that it now has.
 */
bool errands_try_fixture(Errands *errands, const Outlook *outlook, Cell cell);

void errands_free(Errands *errands);
