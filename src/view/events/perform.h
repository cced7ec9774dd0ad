/* What each event looks and sounds like, once its moment has come. */
#pragma once

#include "view/stage/puppet.h"

/* `puppet` is that of the event's `who`, for an event that moves, changes or removes it; else NULL. */
void perform_event(View *view, const Event *event, Puppet *puppet);

/* The knight steps out of a portal on a new floor. */
void perform_arrival(View *view);
