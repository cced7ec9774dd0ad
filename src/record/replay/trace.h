/* Asking a command, after the fact, which rules and tree nodes it went through, and why some did nothing. */
#pragma once

#include "record/replay/excuse.h"

/* A zeroed one is empty. Both arrays are growable. */
typedef struct Trace {
    Event *events;   /* of a command that was played with `tracing` on */
    Excuse *excuses; /* one for each creature that did nothing in it */
} Trace;

/* Plays the growable array of commands on a world, and fills an empty trace from the last. Destroys the world. */
void trace_commands(World *world, const Command *commands, Trace *trace);

/* NULL if it did something, or is no creature. */
const Excuse *trace_excuse(const Trace *trace, Handle who);

/* Whether it only fills in another event, or is there only because of tracing. */
static inline bool event_is_detail(const Event *event) {
    return event->type == EVENT_RULE_ASKED || event->type == EVENT_NODE_RAN || event->type == EVENT_CAST_CELL;
}

/* Empties it. */
void trace_free(Trace *trace);
