/* A spectacle: a boss's entrance, change of phase or death. While one lasts the camera leans in, the lights go down and
 * the boss acts. events/spectacles.h runs them. */
#pragma once

#include "sim/query/query.h"
#include "view/stage/tween.h"

/* A later one takes over from an earlier, but not the other way round. */
typedef enum SpectacleKind { SPECTACLE_NONE, SPECTACLE_ENTRANCE, SPECTACLE_PHASE, SPECTACLE_DEATH } SpectacleKind;

/* A zeroed one is over. */
typedef struct Spectacle {
    SpectacleKind kind;
    Tween life;
    Actor boss;
    Vec2 place;
    bool flip;
    int32_t cues_given;
} Spectacle;

/* The share of each at which the boss, who has been gathering himself, lets go: he roars, or he bursts. */
static inline float spectacle_climax(const Spectacle *spectacle) {
    return spectacle->kind == SPECTACLE_DEATH ? 0.68f : 0.36f;
}

/* How much it has of the stage: up from 0 as it begins, and down again as it ends. */
static inline float spectacle_hold(const Spectacle *spectacle, double now) {
    float t = tween_progress(spectacle->life, now);
    return ease_both(ramp(t, 0, 0.15f)) * (1 - ease_both(ramp(t, 0.8f, 1)));
}
