/* The ground's puppets: cells that are still shown as they were, or on their way to what the world has now.
 *
 * The timeline lists only cells near the screen, so the cost does not grow with a fire that is elsewhere. */
#pragma once

#include "view/stage/stage.h"

typedef struct CellChange {
    Cell cell;
    Cell from;          /* the cell that set it off */
    Ref was, was_under; /* 0 for a cell that only reacts */
    Tween tween;
    bool is_current; /* it is of the last command */
    Ref element;
} CellChange;

typedef struct GroundChanges {
    CellChange *cells; /* growable */
    int32_t *places;   /* growable, by grid_index. Never cleared: a place counts only if it holds that very cell. */
} GroundChanges;

static inline Ref ground_event_element(const Event *event) {
    return event->type == EVENT_GROUND_CHANGED ? event->ground_changed.element : event->ground_reacted.element;
}

/* NULL if the cell is shown as the world has it. */
const CellChange *ground_changes_find(const GroundChanges *changes, const ViewStage *stage, Cell cell);

/* Lists an EVENT_GROUND_CHANGED or EVENT_GROUND_REACTED, to be shown from `at`. */
void ground_changes_add(GroundChanges *changes, const ViewStage *stage, const Event *event, double at);

/* For a new command: forgets those that are over, and starts those that still wait. */
void ground_changes_hurry(GroundChanges *changes, const ViewStage *stage);
bool ground_changes_are_moving(const GroundChanges *changes, const ViewStage *stage);
void ground_changes_free(GroundChanges *changes);
