/* Moves that are made for the player: those of a held key, of a walk to a cell, and of an outing. Each waits for its
 * forecast, and stops short of danger. */
#pragma once

#include "ui/play/outing.h"
#include "ui/shell/context.h"

/* A zeroed one is at rest. */
typedef struct Walk {
    bool is_under_way; /* clear it to stop */
    Cell goal;
    Route route;
    bool route_is_fresh, route_is_outing;
    Handle outing; /* what he is going to, if he was sent by one press */
    Outings outings;
    float until_step; /* seconds */
} Walk;

/* One beat of a held key. It is skipped while the move's forecast is pending. */
void walk_repeat(Ui *ui, Command command);

/* These two take the first step at once. */
void walk_to(Ui *ui, Walk *walk, Cell goal);
void walk_on_outing(Ui *ui, Walk *walk);

void walk_update(Ui *ui, Walk *walk, float seconds);

/* Brings `goal` and `route` up to date, to be shown: those of the walk, or else of the cell under the mouse. */
void walk_plan_ahead(Ui *ui, Walk *walk);

void walk_note_change(Walk *walk, const World *world);
void walk_free(Walk *walk);
