/* Tasks: what the knight must do to open a floor's portals. */
#pragma once

#include "defs/room.h"

typedef enum Whereabouts {
    WHERE_APART,  /* far from the start, the portals and the other sites */
    WHERE_START,  /* a few steps from the knight */
    WHERE_PORTAL, /* beside a portal */
    WHERE_ASIDE,  /* off the paths, and not far in */
    WHERE_COUNT
} Whereabouts;

extern const char *const WHEREABOUTS_NAMES[];

/* Things to put somewhere on a generated floor. */
typedef struct SiteDef {
    PlacementList place; /* required; as in a legend */
    Whereabouts where;
    Formula count;  /* default 1 */
    Formula guards; /* sleepers round each, in the kinds' `cost` */
} SiteDef;

typedef LIST_OF(SiteDef) SiteList;

/* Placements with `objective = true` are what it is about, and so is the floor's boss. When one of the knight's side
 * is lost, the task fails. When any other goes, the task advances. */
typedef struct TaskDef {
    DefHead head;
    const char *goal; /* the line on screen; default: the name */
    SiteList sites;
    Formula needs; /* how far it must advance; by default, one for each objective that is not of his side */
    Ref points_to; /* a trait: with no objective left, the pointer leads to the nearest enemy in sight that has it */
    Perks perks;   /* the knight's, while it is open */
    OpList on_start, on_advance, on_done, on_fail; /* actions, on the knight */
} TaskDef;
