/* The replay's timeline: a panel that shows the whole run, with its floors, marks and curves, and that can be
 * scrubbed. It also says where the replay stands, and what is amiss with its file. */
#pragma once

#include "ui/playback/playback.h"

/* A zeroed one is ready. */
typedef struct Timeline {
    Box panel, track; /* as last drawn */
    bool scrubbing;
} Timeline;

/* Cuts the room that it needs off the bottom of `room`. */
void timeline_draw(Ui *ui, Timeline *timeline, const Playback *playback, DrawList *list, Box *room);

/* Returns whether the event is a click or a drag on it, and if so the position to go to. Near a mark that is the
 * mark's, unless it is being dragged. */
bool timeline_handle(Timeline *timeline, const Playback *playback, const InputEvent *event, int32_t *position);
