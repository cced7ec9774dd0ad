/* Particles: shards, sparks and puffs. Each flies by a formula from where and when it began. */
#pragma once

#include "view/stage/ring_pool.h"
#include "view/stage/stage.h"

typedef enum ParticleKind {
    PARTICLE_SHARD,  /* tumbles, falls and bounces */
    PARTICLE_COG,    /* likewise */
    PARTICLE_SPARK,  /* darts out and dies */
    PARTICLE_GLINT,  /* floats up */
    PARTICLE_DUST,   /* spreads along the ground */
    PARTICLE_STEAM,  /* rises and swells */
    PARTICLE_EMBER,  /* rises far and shrinks */
    PARTICLE_BUBBLE, /* swells where it is */
    PARTICLE_DROP,   /* splashes up and falls */
    PARTICLE_KIND_COUNT
} ParticleKind;

typedef struct Particle {
    Tween life;
    ParticleKind kind;
    Vec2 from, reach;
    float rise, size, spin;
    Rgba colour;
} Particle;

typedef struct Spray {
    ParticleKind kind;
    int32_t count;
    Vec2 at;
    Rgba colour;
    float reach; /* the farthest that one goes, in cells */
    Vec2 drift;  /* added to where each ends */
} Spray;

enum { PARTICLE_LIMIT = 5000 };

typedef struct Particles {
    RingPool ring;
} Particles;

/* The more there are in the air, the fewer it adds. */
void particles_spray(Particles *particles, ViewStage *stage, Spray spray);

/* One that no pool keeps, `t` of the way through its life. Its `rise` is a share of the usual. */
void particles_draw_loose(const ViewStage *stage, DrawList *list, Particle particle, float t);
void particles_draw(const Particles *particles, const ViewStage *stage, DrawList *list);
