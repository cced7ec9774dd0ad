#include "view/effects/effects.h"

Effects effects_make(void) {
    return (Effects){
        .sprites.ring = ring_pool_make(sizeof(SpriteEffect), SPRITE_EFFECT_LIMIT),
        .particles.ring = ring_pool_make(sizeof(Particle), PARTICLE_LIMIT),
        .numbers.ring = ring_pool_make(sizeof(Number), NUMBER_LIMIT),
    };
}

void effects_free(Effects *effects) {
    ring_pool_free(&effects->sprites.ring);
    ring_pool_free(&effects->particles.ring);
    ring_pool_free(&effects->numbers.ring);
    arrfree(effects->crystals.flying);
}

void effects_clear(Effects *effects) {
    pool_clear(&effects->sprites.ring.pool);
    pool_clear(&effects->particles.ring.pool);
    pool_clear(&effects->numbers.ring.pool);
    arrclear(effects->crystals.flying);
}

void effects_advance(Effects *effects, ViewStage *stage, Gauges *gauges) {
    crystals_advance(&effects->crystals, stage, gauges, &effects->particles);
    ring_pool_expire(&effects->sprites.ring, stage->now);
    ring_pool_expire(&effects->particles.ring, stage->now);
    ring_pool_expire(&effects->numbers.ring, stage->now);
}

bool effects_are_moving(const Effects *effects) {
    return effects->sprites.ring.pool.count > 0 || effects->particles.ring.pool.count > 0 ||
           effects->numbers.ring.pool.count > 0 || arrcount(effects->crystals.flying) > 0;
}
