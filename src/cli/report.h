/* Events and the world's state as the JSON lines that tools outside the project read. */
#pragma once

#include "cli/cli.h"
#include "record/replay/replay.h"

/* Prints a line for each of the world's events. */
void report_events(Call *call, const World *world);

/* Adds one event as an object. */
void report_event(Buffer *out, const char *key, const Defs *defs, const Event *event);

/* Adds STATE as an object. */
void report_state_object(Buffer *out, const char *key, const World *world);

/* Adds the command that led to the replay's position, or null if none did. */
void report_last_command(Buffer *out, const char *key, const Replay *replay);

/* Prints {"state": STATE}. */
void report_state(Call *call, const World *world);

/* Adds the actor's name as describe_actor gives it, or null for nobody. */
void report_actor(Buffer *out, const char *key, const Defs *defs, Actor actor);

/* Adds the definition's id, or null for none. */
void report_ref(Buffer *out, const char *key, const Defs *defs, TableId table, Ref ref);
