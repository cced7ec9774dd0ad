/* The prompt at which a replay stands, with the answer that the player gave to it. */
#pragma once

#include "ui/playback/playback.h"

/* At the bottom of `room`. Returns whether there is one. */
bool answers_draw(Ui *ui, const Playback *playback, DrawList *list, Box room);
