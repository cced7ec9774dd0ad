/* One event as it is performed, and the effects that performances are made of. What is not seen makes no sound and
 * no particles. */
#pragma once

#include "view/state.h"

typedef struct Act {
    View *view;
    const Defs *defs;
    const Event *event;
    Puppet *puppet;
    Vec2 from, to;
    bool is_knight;
    bool seen;
} Act;

/* An event has a function, or a sound that is heard wherever it happens, or both. */
typedef struct Performance {
    void (*perform)(const Act *act);
    const char *sound;
} Performance;

/* By type of event, which is in one of them at most. */
extern const Performance CREATURE_PERFORMANCES[EVENT_TYPE_COUNT], PROGRESS_PERFORMANCES[EVENT_TYPE_COUNT];

void act_sound(const Act *act, const char *id, float volume);
void act_spray(const Act *act, ParticleKind kind, int32_t count, Rgba colour, float reach);
void act_kick_dust(const Act *act, Vec2 at, int32_t count, float reach);

/* A sprite effect that stays where the event ends. */
void act_mark(const Act *act, SpriteEffectKind kind, int32_t milliseconds, Rgba colour, float size);

/* Floats a sprite up from over a head; with none, an exclamation mark. */
void act_raise_emblem(const Act *act, const char *sprite, Rgba colour, float size);

/* A glare, a ring, rays and glints, for a great moment. */
void act_ceremony(const Act *act, Rgba colour, float radius);
