/* A scenario that has been played to its end: what its checks ask about. */
#pragma once

#include "hocon/value.h"
#include "sim/world/world.h"

typedef struct Playthrough {
    World *world;
    Event *events; /* growable: all that there have been */
} Playthrough;

/* Sets out from `state`, or with NULL as defs->scenario says. False if the state is wrong. */
bool playthrough_start(Playthrough *play, const Defs *defs, const HoconValue *state, Diagnostics *diagnostics);
void playthrough_play(Playthrough *play, Command command);
void playthrough_free(Playthrough *play);
