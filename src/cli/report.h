/* Events and the world's state as the JSON lines that tools outside the project read. */
#pragma once

#include "cli/cli.h"
#include "sim/world/world.h"

/* Prints a line for each of the world's events. */
void report_events(Call *call, const World *world);

/* Prints {"state": STATE}. */
void report_state(Call *call, const World *world);

/* Adds the actor's name as describe_actor gives it, or null for nobody. */
void report_actor(Buffer *out, const char *key, const Defs *defs, Actor actor);

/* Adds the definition's id, or null for none. */
void report_ref(Buffer *out, const char *key, const Defs *defs, TableId table, Ref ref);
