#include "platform/input/steering.h"

#include <math.h>

/* A direction that follows another with no rest between, or a stick's swing past the centre, must last this long. */
static const double CONFIRM_SECONDS = 0.1;

/* A stick lets go nearer the centre than it takes hold, and a turn needs a clear lead, so jitter changes nothing. */
static const float RELEASE_SHARE = 0.7f, TURNING_LEAD = 1.4f;

static Heading opposite_of(Heading heading) {
    static const Heading opposites[] = {HEADING_NONE, HEADING_DOWN, HEADING_UP, HEADING_RIGHT, HEADING_LEFT};
    return opposites[heading];
}

static Heading held_heading(const Steering *steering) {
    return steering->current ? steering->current : steering->candidate;
}

static void steer(Steering *steering, Heading wanted, bool springs, double now) {
    Heading held = held_heading(steering);
    if (wanted == held) return;
    if (steering->current) {
        steering->last = steering->current;
        steering->released_at = now;
    }
    bool rebound = springs && wanted == opposite_of(steering->last) && now - steering->released_at < CONFIRM_SECONDS;
    bool doubtful = held || rebound;
    steering->current = doubtful ? HEADING_NONE : wanted;
    steering->candidate = doubtful ? wanted : HEADING_NONE;
    steering->accepted_at = now + CONFIRM_SECONDS;
}

static float tilt_toward(Vec2 tilt, Heading heading) {
    const float amounts[] = {0, -tilt.y, tilt.y, -tilt.x, tilt.x};
    return amounts[heading];
}

void steering_move_stick(Steering *steering, Vec2 tilt, float dead_zone, double now) {
    Heading strongest = HEADING_NONE, held = held_heading(steering);
    for (Heading heading = HEADING_UP; heading <= HEADING_RIGHT; heading++)
        if (tilt_toward(tilt, heading) > tilt_toward(tilt, strongest)) strongest = heading;
    float distance = hypotf(tilt.x, tilt.y);
    if (distance > dead_zone * RELEASE_SHARE && tilt_toward(tilt, held) * TURNING_LEAD > tilt_toward(tilt, strongest))
        return;
    steer(steering, distance > dead_zone ? strongest : HEADING_NONE, true, now);
}

void steering_move_dpad(Steering *steering, uint32_t pressed, double now) {
    if (pressed & 1u << held_heading(steering)) return;
    Heading wanted = HEADING_NONE;
    for (Heading heading = HEADING_UP; heading <= HEADING_RIGHT; heading++)
        if (pressed & 1u << heading) wanted = heading;
    steer(steering, wanted, false, now);
}

void steering_settle(Steering *steering, double now) {
    if (!steering->candidate || now < steering->accepted_at) return;
    steering->current = steering->candidate;
    steering->candidate = HEADING_NONE;
}
