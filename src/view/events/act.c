#include "view/events/act.h"

void act_sound(const Act *act, const char *id, float volume) {
    if (act->seen) cues_sound(act->view, id, act->to, volume);
}

void act_spray(const Act *act, ParticleKind kind, int32_t count, Rgba colour, float reach) {
    if (act->seen) particles_spray(act->view, (Spray){kind, count, act->to, colour, .reach = reach});
}

void act_kick_dust(const Act *act, Vec2 at, int32_t count, float reach) {
    if (!act->seen) return;
    const Tile *tile = grid_tile(&act->view->world->grid, cell_under(at));
    Rgba colour = defs_terrain(act->defs, tile->terrain)->liquid ? PAINT_WATER : PAINT_DUST;
    particles_spray(act->view, (Spray){PARTICLE_DUST, count, vec_raised(at, -0.36f), colour, .reach = reach});
}

void act_mark(const Act *act, SpriteEffectKind kind, int32_t milliseconds, Rgba colour, float size) {
    View *view = act->view;
    sprite_effect_add(view, (SpriteEffect){view_tween(view, milliseconds), kind, act->to, act->to, colour, size,
                                           .angle = view_random(view, 0, FULL_TURN)});
}

void act_raise_emblem(const Act *act, const char *sprite, Rgba colour, float size) {
    View *view = act->view;
    Vec2 head = vec_raised(act->to, 0.45f);
    sprite_effect_add(view, (SpriteEffect){view_tween(view, view->motion.ceremony_ms), SPRITE_EFFECT_EMBLEM, head,
                                           vec_raised(head, 0.15f + 0.7f * size), colour, size, .sprite = sprite});
}

void act_ceremony(const Act *act, Rgba colour, float radius) {
    View *view = act->view;
    int32_t milliseconds = view->motion.ceremony_ms;
    act_mark(act, SPRITE_EFFECT_GLARE, milliseconds, colour, radius);
    act_mark(act, SPRITE_EFFECT_RING, milliseconds / 2, colour, radius);
    act_mark(act, SPRITE_EFFECT_RAYS, milliseconds * 3 / 2, colour, radius * 1.2f);
    act_spray(act, PARTICLE_GLINT, (int32_t)(8 * radius), colour, radius * 0.8f);
    view_stay_busy(view, view->moment + 0.7f * view_seconds(view, milliseconds));
}
