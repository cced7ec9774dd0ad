/* Turns a stick or a D-pad into at most one direction at a time, filtering out jitter, spring-back and rolls. */
#pragma once

#include "platform/geometry.h"

typedef enum Heading { HEADING_NONE, HEADING_UP, HEADING_DOWN, HEADING_LEFT, HEADING_RIGHT } Heading;

/* A zeroed Steering is at rest. */
typedef struct Steering {
    Heading current;   /* the result */
    Heading candidate; /* held, and accepted if it lasts until `accepted_at` */
    double accepted_at;
    Heading last; /* what was current until `released_at` */
    double released_at;
} Steering;

/* `tilt` runs from -1 to 1 each way, with y down. */
void steering_move_stick(Steering *steering, Vec2 tilt, float dead_zone, double now);

/* `pressed` has the bit 1 << heading for each arm of the D-pad that is down. */
void steering_move_dpad(Steering *steering, uint32_t pressed, double now);

/* Lets a candidate that has lasted become current. */
void steering_settle(Steering *steering, double now);
