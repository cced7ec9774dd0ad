/* What the parts of the view share. Only files in view/ and its tests include this.
 *
 * The world is always ahead of the picture. The timeline gives each event a moment; until then a puppet keeps the
 * entity as it was, and then perform.c starts its tweens, sprite effects, particles, numbers and cues. */
#pragma once

#include "view/effects/crystals.h"
#include "view/effects/numbers.h"
#include "view/effects/particles.h"
#include "view/effects/sprite_effect.h"
#include "view/events/timeline.h"
#include "view/map/figures.h"
#include "view/map/fog.h"
#include "view/map/terrain.h"
#include "view/marks/hints.h"
#include "view/stage/camera.h"
#include "view/stage/cues.h"
#include "view/stage/gauges.h"
#include "view/stage/palette.h"
#include "view/stage/puppet.h"

/* Life between turns, on a clock of its own that slows to a stop when the player does. */
typedef struct Ambience {
    double time;
    float idle; /* seconds since the last input */
    double next_heartbeat;
} Ambience;

struct View {
    const World *world;
    MotionDef motion;
    ViewOptions options;
    Rng rng;
    double now;        /* in seconds, at the speed that the player chose */
    double moment;     /* of the event in hand: what it starts, starts then, however late the frame is */
    double busy_until; /* when the last command will have played out */
    Ambience ambience;
    Tween arrival; /* on a new floor */
    Tween fall;    /* of the knight or the hive */
    bool knight_faces_west;

    Camera camera;
    Fog fog;
    ShownTerrain survey;
    BeatQueue timeline;
    Puppets puppets;
    RingPool sprite_effects, particles, numbers;
    Crystals crystals;
    Gauges gauges;
    Cues cues;
    Hints hints;
    Figures figures;
};

/* A time from content, or none if animation is off. */
static inline float view_seconds(const View *view, int32_t milliseconds) {
    return view->options.instant ? 0 : (float)milliseconds / 1000;
}

static inline Tween view_tween(const View *view, int32_t milliseconds) {
    return (Tween){view->moment, view_seconds(view, milliseconds)};
}

/* A length from content, in cells, for a motion that reduced motion does without. */
static inline float view_flair(const View *view, int32_t hundredths) {
    return view->options.reduced_motion ? 0 : (float)hundredths / 100;
}

/* From -1 to 1 and back every `period` seconds of ambient time; `phase` is a share of that. */
static inline float view_wave(const View *view, float period, float phase) {
    return period > 0 ? sinf(FULL_TURN * ((float)fmod(view->ambience.time / period, 1) + phase)) : 0;
}

/* From 0 to 1, and then from 0 again. */
static inline float view_cycle(const View *view, float period, float phase) {
    return (float)fmod(view->ambience.time / period + phase, 1);
}

static inline float view_random(View *view, float low, float high) {
    return float_mix(low, high, noise(rng_next(&view->rng), 0));
}

static inline void view_stay_busy(View *view, double until) {
    view->busy_until = fmax(view->busy_until, until);
}
