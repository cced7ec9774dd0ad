/* How each type of event is shown, described once: when it happens, whether it needs a puppet, and what it starts. */
#pragma once

#include "view/events/act.h"

/* How the timeline picks an event's moment. */
typedef enum Timing {
    TIMING_NEVER,   /* it is not shown on the map */
    TIMING_CAUSED,  /* when the last blow, missile or cast reaches its cell */
    TIMING_AT_ONCE, /* as the command begins */
    TIMING_ACTION,  /* when `who` is free to act */

    /* Each of these is for one sort of event, and may read that event's own fields. */
    TIMING_MOVE,    /* an action, unless it is forced */
    TIMING_BLOW,    /* an action, which lands at the peak of the lunge */
    TIMING_CAST,    /* an action, which lands as the ability's effect spreads */
    TIMING_FLIGHT,  /* caused, and lands when the missile does */
    TIMING_TRAMPLE, /* an action, with a lunge of its own for its damage to wait for */
    TIMING_TASK,    /* caused, and the crystals that it calls home wait for it */
    TIMING_DEATH,   /* caused, and what it leaves behind waits for it */
    TIMING_GROUND,  /* caused, but a chain runs from cell to cell */
    TIMING_CRYSTAL, /* one after another */
    TIMING_PICK_UP, /* likewise */
    TIMING_DROP,    /* when the item has flown to where it lies */
    TIMING_LEVEL    /* when the last crystal has landed */
} Timing;

/* Whether `who` gets a puppet, and where a new one starts. Any event that moves, changes or removes it needs one. */
typedef enum PuppetUse {
    PUPPET_NONE,
    PUPPET_AT_FROM,
    PUPPET_AT_TO,  /* the event happens to `who`, and `from` is where it came from */
    PUPPET_ARRIVES /* at `to`, and absent until the performance says otherwise */
} PuppetUse;

typedef struct EventStyle {
    Timing timing;
    PuppetUse puppet;
    void (*perform)(const Act *act); /* starts its tweens, effects and sounds; may be NULL */
    const char *sound;               /* heard wherever it happens, seen or not; may be NULL */
    bool knight_only;                /* it is not shown for anyone else */
    bool needs_to_in_sight;          /* otherwise it counts as seen if either `from` or `to` is */
} EventStyle;

EventStyle event_style(EventType type);
