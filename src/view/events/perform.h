/* Performs an event as its style says, once its moment has come. */
#pragma once

#include "view/events/act.h"

/* `puppet` is that of the event's `who`, for an event that moves, changes or removes it; else NULL. */
void perform_event(const ViewParts *parts, const Event *event, Puppet *puppet);

/* The knight steps out of a portal on a new floor. */
void perform_arrival(const ViewParts *parts);
