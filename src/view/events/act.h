/* One event as it is performed, and the effects that performances are made of. An event that is not seen makes no
 * sound and no particles. */
#pragma once

#include "view/effects/effects.h"
#include "view/puppets/gauges.h"
#include "view/puppets/ground_changes.h"

/* The parts of the view that events change. */
typedef struct ViewParts {
    ViewStage *stage;
    Puppets *puppets;
    Gauges *gauges;
    Effects *effects;
    GroundChanges *ground;
} ViewParts;

typedef struct Act {
    ViewStage *stage;
    Gauges *gauges;
    Effects *effects;
    const Defs *defs;
    const Event *event;
    Puppet *puppet; /* of the event's `who`, if its style asks for one */
    Vec2 from, to;  /* the centres of the event's cells */
    bool is_knight;
    bool seen;
} Act;

/* These three do not ask whether the event is seen. */
void act_add_effect(const Act *act, SpriteEffect effect);
void act_add_particles(const Act *act, Spray spray);
void act_add_number(const Act *act, NumberKind kind, int32_t amount);

void act_sound(const Act *act, const char *id, float volume);
void act_spray(const Act *act, ParticleKind kind, int32_t count, Rgba colour, float reach);
void act_kick_dust(const Act *act, Vec2 at, int32_t count, float reach);

/* A sprite effect that stays where the event ends. */
void act_mark(const Act *act, SpriteEffectKind kind, int32_t milliseconds, Rgba colour, float size);

/* Floats a sprite up from over a head; with none, an exclamation mark. */
void act_raise_emblem(const Act *act, const char *sprite, Rgba colour, float size);

/* A glare, a ring, rays and glints, for a great moment. */
void act_ceremony(const Act *act, Rgba colour, float radius);
