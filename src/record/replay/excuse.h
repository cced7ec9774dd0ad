/* Why a creature did nothing in a command, and how to say so. */
#pragma once

#include "base/memory/buffer.h"
#include "sim/world/world.h"

/* Each has its words under `ui.excuse`. */
typedef enum ExcuseKind {
    EXCUSE_NO_TIME, /* the command was free */
    EXCUSE_NEW,
    EXCUSE_GONE,
    EXCUSE_GAME_OVER,
    EXCUSE_ASLEEP,
    EXCUSE_WAKING,
    EXCUSE_WINDING_UP, /* name: the ability; number: the turns left */
    EXCUSE_STUNNED,    /* name: the buff */
    EXCUSE_SLOW,       /* number: its speed */
    EXCUSE_STILL,
    EXCUSE_SCRIPT_WAITS,
    EXCUSE_SCRIPT_SPENT,
    EXCUSE_REFUSED, /* name: the rule */
    EXCUSE_BOXED_IN,
    EXCUSE_CHOSE, /* name: the node that used up its action */
    EXCUSE_NO_NODE,
    EXCUSE_TOLD_TO_WAIT,
    EXCUSE_KIND_COUNT
} ExcuseKind;

typedef struct Excuse {
    Handle who;
    ExcuseKind kind;
    const char *name; /* lives as long as the definitions */
    int32_t number;
    const char
        *barred_by[DIRECTION_WEST + 1]; /* by Direction: the rule that would refuse a step, if it might try one */
} Excuse;

/* What the excuse will be if this enemy, whose turn has come, now does nothing. */
Excuse excuse_foresee(const World *world, const Entity *enemy);

/* Sharpens it by an event of that turn. */
void excuse_hear(Excuse *excuse, const Event *event);

/* Appends a sentence or two. `find` gives the text under a key, as today's content has it. */
void excuse_tell(const Excuse *excuse, const char *(*find)(const void *context, const char *key), const void *context,
                 Buffer *text);
