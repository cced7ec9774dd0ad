/* Asking a command, after the fact, which rules and tree nodes it went through. */
#pragma once

#include "sim/world/world.h"

/* Plays the growable array of commands on a world, the last with `tracing` on, and appends that one's events to the
 * growable array `events`. Destroys the world. */
void trace_commands(World *world, const Command *commands, Event **events);
