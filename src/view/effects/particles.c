#include "view/effects/particles.h"

/* With this many in the air, a spray is halved. */
enum { CROWD = 220 };

static const struct {
    const char *sprite;
    float size, seconds, rise, spin;
    float last_size, opacity;
    bool falls;
} KINDS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SHARD] = {"effects/shard", 0.22f, 0.62f, 0.75f, 9, 0.7f, 1, true},
    [PARTICLE_COG] = {"effects/cog", 0.3f, 0.8f, 0.95f, 7, 0.9f, 1, true},
    [PARTICLE_SPARK] = {"effects/spark", 0.32f, 0.32f, 0, 2, 0.1f, 1, false},
    [PARTICLE_GLINT] = {"effects/spark", 0.26f, 0.8f, 0.9f, 1, 0.2f, 1, false},
    [PARTICLE_DUST] = {"effects/puff", 0.26f, 0.42f, 0.1f, 1, 1.5f, 0.5f, false},
    [PARTICLE_STEAM] = {"effects/puff", 0.36f, 0.65f, 0.6f, 1, 1.7f, 0.65f, false},
    [PARTICLE_EMBER] = {"effects/ember", 0.26f, 0.9f, 1.5f, 0, 0.3f, 1, false},
    [PARTICLE_BUBBLE] = {"effects/bubble", 0.16f, 0.6f, 0.25f, 0, 1.9f, 0.8f, false},
    [PARTICLE_DROP] = {"effects/drop", 0.15f, 0.45f, 0.45f, 0, 0.6f, 0.9f, true},
};

void particles_spray(Particles *particles, ViewStage *stage, Spray spray) {
    if (stage->options.reduced_motion || stage->options.instant) return;
    /* Scaled by CROWD / (CROWD + those in the air), and rounded so that a small spray keeps one. */
    int32_t count = (spray.count * CROWD + CROWD - 1) / (CROWD + particles->ring.pool.count);
    float first_angle = stage_random(stage, 0, FULL_TURN);
    for (int32_t i = 0; i < count; i++) {
        Particle *particle = ring_pool_add(&particles->ring);
        *particle = (Particle){.kind = spray.kind, .from = spray.at, .colour = spray.colour};
        float angle = first_angle + FULL_TURN * ((float)i + stage_random(stage, 0, 0.8f)) / (float)count;
        particle->reach = vec_add(spray.drift, vec_polar(angle, spray.reach * stage_random(stage, 0.45f, 1)));
        particle->life = (Tween){stage->moment, KINDS[spray.kind].seconds * stage_random(stage, 0.75f, 1.2f)};
        particle->rise = KINDS[spray.kind].rise * stage_random(stage, 0.5f, 1);
        particle->size = stage_random(stage, 0.6f, 1);
        particle->spin = KINDS[spray.kind].spin * stage_random(stage, -1, 1);
    }
}

/* One high arc, then one low. */
static float bounce(float t) {
    const float landing = 0.62f;
    return t < landing ? ease_arch(t / landing) : 0.2f * ease_arch(ramp(t, landing, 1));
}

static void draw_particle(const ViewStage *stage, DrawList *list, const Particle *particle, float t) {
    float along = ease_out(t);
    bool falls = KINDS[particle->kind].falls;
    Vec2 ground = vec_add(particle->from, vec_scale(particle->reach, along));
    Vec2 at = vec_raised(ground, particle->rise * (falls ? bounce(t) : along));
    float grow = particle->size * float_mix(1, KINDS[particle->kind].last_size, t) - 1;
    SpriteDraw sprite = {
        .box = camera_box(&stage->camera, at, KINDS[particle->kind].size),
        .grow = {grow, grow},
        .rotation = particle->spin * along,
        .fade = 1 - KINDS[particle->kind].opacity * (1 - ramp(t, falls ? 0.7f : 0.35f, 1)),
        .tint = particle->colour,
    };
    draw_sprite(list, KINDS[particle->kind].sprite, &sprite);
}

void particles_draw_loose(const ViewStage *stage, DrawList *list, Particle particle, float t) {
    particle.rise *= KINDS[particle.kind].rise;
    draw_particle(stage, list, &particle, t);
}

void particles_draw(const Particles *particles, const ViewStage *stage, DrawList *list) {
    for (int32_t slot = 0; slot < particles->ring.pool.end; slot++) {
        const Particle *particle = ring_pool_running(&particles->ring, slot, stage->now);
        if (particle) draw_particle(stage, list, particle, tween_progress(particle->life, stage->now));
    }
}
