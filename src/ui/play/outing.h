/* Outings: where one press sends the knight. That is a prize that lies near, or else the task, or else the portal. */
#pragma once

#include "ui/play/route.h"

/* A zeroed one is ready. */
typedef struct Outings {
    Handle next; /* what a press would walk to */
    bool is_fresh;
    Handle *spurned; /* growable: items that he has dropped, or stood on and left */
    Route search;
} Outings;

/* Call it whenever the world has changed. */
void outings_note_change(Outings *outings, const World *world);
void outings_free(Outings *outings);

/* NULL if there is nowhere to go. */
const Entity *outings_next(Outings *outings, const World *world);

/* "task", "chest", "item", "shop" or "portal". */
const char *outing_sort(const Entity *target);

/* Whether he is as near as a walk should take him: beside a creature, or inside a place to be held. Anything else is
 * walked into. */
bool outing_is_at_hand(const World *world, const Entity *target);

/* Whether a foe that is awake and can strike stands within two steps. From then on, each step takes a press. */
bool outing_meets_foe(const World *world);

/* Whether a walk should break off, because the ward has fallen behind. */
bool outing_strands_ward(const World *world, const Entity *target);
