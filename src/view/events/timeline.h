/* The timeline: when each event of a command is shown.
 *
 * The core reports events one after another, and showing them so would take minutes with a horde. The timeline reads
 * them once, in order, and gives each a moment; an event with its moment is a beat. The knight goes first, then his
 * gifts, then the whole horde at once. Two rules keep cause before effect: what a blow or a missile causes waits until
 * it lands (see impact.h), and the beats of one puppet stay in order. Which rule times which event is in
 * event_style.c. Enemies far off screen get no beats.
 *
 * Each frame performs the beats that are due. If another command comes first, all that still wait are performed at
 * once, so a press is never held up. */
#pragma once

#include "view/events/act.h"

typedef struct Beat {
    double at;
    Event event;
    Handle puppet; /* of the event's `who`, if it needs one */
} Beat;

typedef struct BeatQueue {
    Beat *beats; /* growable: those still to come, in the order of their events */
} BeatQueue;

/* Adds `count` events, starting now. No beat may be waiting. */
void timeline_schedule(BeatQueue *queue, const ViewParts *parts, const Event *events, int32_t count);

/* Performs the beats that are due. With `hurry`, all are due now. */
void timeline_play(BeatQueue *queue, const ViewParts *parts, bool hurry);
