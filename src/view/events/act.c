#include "view/events/act.h"

void act_add_effect(const Act *act, SpriteEffect effect) {
    sprite_effects_add(&act->effects->sprites, act->stage, effect);
}

void act_add_particles(const Act *act, Spray spray) {
    particles_spray(&act->effects->particles, act->stage, spray);
}

void act_add_number(const Act *act, NumberKind kind, int32_t amount) {
    numbers_add(&act->effects->numbers, act->stage, kind, act->to, amount);
}

void act_sound(const Act *act, const char *id, float volume) {
    if (act->seen) stage_sound(act->stage, id, act->to, volume);
}

void act_spray(const Act *act, ParticleKind kind, int32_t count, Rgba colour, float reach) {
    if (act->seen) act_add_particles(act, (Spray){kind, count, act->to, colour, .reach = reach});
}

void act_kick_dust(const Act *act, Vec2 at, int32_t count, float reach) {
    if (!act->seen) return;
    const Tile *tile = grid_tile(&act->stage->world->grid, cell_under(at));
    Rgba colour = defs_terrain(act->defs, tile->terrain)->liquid ? PAINT_WATER : PAINT_DUST;
    act_add_particles(act, (Spray){PARTICLE_DUST, count, vec_raised(at, -0.36f), colour, .reach = reach});
}

void act_mark(const Act *act, SpriteEffectKind kind, int32_t milliseconds, Rgba colour, float size) {
    ViewStage *stage = act->stage;
    act_add_effect(act, (SpriteEffect){stage_tween(stage, milliseconds), kind, act->to, act->to, colour, size,
                                       .angle = stage_random(stage, 0, FULL_TURN)});
}

void act_raise_emblem(const Act *act, const char *sprite, Rgba colour, float size) {
    ViewStage *stage = act->stage;
    Vec2 head = vec_raised(act->to, 0.45f);
    act_add_effect(act, (SpriteEffect){stage_tween(stage, stage->motion.ceremony_ms), SPRITE_EFFECT_EMBLEM, head,
                                       vec_raised(head, 0.15f + 0.7f * size), colour, size, .sprite = sprite});
}

void act_ceremony(const Act *act, Rgba colour, float radius) {
    ViewStage *stage = act->stage;
    int32_t milliseconds = stage->motion.ceremony_ms;
    act_mark(act, SPRITE_EFFECT_GLARE, milliseconds, colour, radius);
    act_mark(act, SPRITE_EFFECT_RING, milliseconds / 2, colour, radius);
    act_mark(act, SPRITE_EFFECT_RAYS, milliseconds * 3 / 2, colour, radius * 1.2f);
    act_spray(act, PARTICLE_GLINT, (int32_t)(8 * radius), colour, radius * 0.8f);
    stage_stay_busy(stage, stage->moment + 0.7f * stage_seconds(stage, milliseconds));
}
