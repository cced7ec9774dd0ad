/* The stage: what every part of the view needs. That is the world and the options, the clocks, where the camera looks
 * and what the fog hides, the view's own random stream, and the queue of sounds.
 *
 * It knows none of the parts. Each of them keeps its own state, and takes the stage beside it. */
#pragma once

#include "platform/draw/draw.h"
#include "view/stage/camera.h"
#include "view/stage/cues.h"
#include "view/stage/fog.h"
#include "view/stage/palette.h"
#include "view/stage/spectacle.h"
#include "view/stage/view_types.h"

/* The clock of idle motion, such as breathing and flicker. It slows to a stop when the player does. */
typedef struct Ambience {
    double time;
    float idle; /* seconds since the last input */
} Ambience;

typedef struct ViewStage {
    const World *world;
    MotionDef motion;
    ViewOptions options;
    Rng rng;

    double now;        /* in seconds, at the speed that the player chose */
    double moment;     /* when the current event is due. Its tweens start then, however late the frame is. */
    double busy_until; /* when the last command will have played out */
    Ambience ambience;
    Tween arrival; /* the fade into a new floor */
    Tween fall;    /* the knight or the hive toppling */
    Spectacle spectacle;

    Vec2 knight_place; /* where he is shown, which the camera, the lamp and the ear follow */
    bool knight_faces_west;
    Handle boss; /* the nearest that is fighting him */
    Camera camera;
    Fog fog;
    Cues cues;
} ViewStage;

/* How fast the ambient clock runs: 1 while the player is active, easing to 0 by the time to rest. */
float stage_ambient_speed(const ViewStage *stage);

/* Panned by where `at` is on screen, and quieter far from the knight. Does nothing for an empty id. Returns the cue,
 * for a pitch to be set, or NULL. */
ViewCue *stage_sound(ViewStage *stage, const char *sound, Vec2 at, float volume);

/* A shake moves the camera, and a jolt rumbles the pad as well. `strength` is from 0 to 1. */
void stage_shake(ViewStage *stage, float strength);
void stage_jolt(ViewStage *stage, float strength);

/* Call it when the world has changed. */
void stage_find_boss(ViewStage *stage);

/* Whether it is a creature that is hostile to the knight. It may have left the world. */
bool stage_is_foe(const ViewStage *stage, Actor actor);

/* A time from content, or none if animation is off. */
static inline float stage_seconds(const ViewStage *stage, int32_t milliseconds) {
    return stage->options.instant ? 0 : (float)milliseconds / 1000;
}

/* A tween that starts at the current event's moment. */
static inline Tween stage_tween(const ViewStage *stage, int32_t milliseconds) {
    return (Tween){stage->moment, stage_seconds(stage, milliseconds)};
}

/* How far a decorative motion goes: content's hundredths of a cell as cells, or 0 under reduced motion. */
static inline float stage_amplitude(const ViewStage *stage, int32_t hundredths) {
    return stage->options.reduced_motion ? 0 : (float)hundredths / 100;
}

/* From -1 to 1 and back every `period` seconds of ambient time; `phase` is a share of that. */
static inline float stage_wave(const ViewStage *stage, float period, float phase) {
    return period > 0 ? sinf(FULL_TURN * ((float)fmod(stage->ambience.time / period, 1) + phase)) : 0;
}

/* From 0 to 1, and then from 0 again. */
static inline float stage_cycle(const ViewStage *stage, float period, float phase) {
    return (float)fmod(stage->ambience.time / period + phase, 1);
}

static inline float stage_random(ViewStage *stage, float low, float high) {
    return float_mix(low, high, noise(rng_next(&stage->rng), 0));
}

/* The command counts as playing out until at least then. */
static inline void stage_stay_busy(ViewStage *stage, double until) {
    stage->busy_until = fmax(stage->busy_until, until);
}
