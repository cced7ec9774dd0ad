#include "view/effects/sprite_effects.h"

#include "view/puppets/figure.h"

static const float FALL_HEIGHT = 3.5f, QUIET_OPACITY = 0.62f;

/* Rays of any size are scaled from a picture of this one, so that it is rasterised once. */
static const float RAYS_SIZE = 4;

/* Lights cost by the pixel, so a glare has one only while there are few. */
enum { GLARE_LIGHT_LIMIT = 8, TRAIL_STEPS = 5, LIGHTNING_SHAPES = 3 };

/* One effect in one frame: what each kind's drawing function is given. */
typedef struct EffectFrame {
    const ViewStage *stage;
    const Camera *camera;
    DrawList *list;
    const SpriteEffect *effect;
    float t; /* its progress, from 0 to 1 */
} EffectFrame;

void sprite_effects_add(SpriteEffects *effects, const ViewStage *stage, SpriteEffect effect) {
    bool seen = fog_shows(&stage->fog, cell_under(effect.from)) || fog_shows(&stage->fog, cell_under(effect.to));
    if (effect.life.seconds <= 0 || !seen) return;
    if (effect.kind == SPRITE_EFFECT_GLARE && stage->options.no_flashes) return;
    if (effect.sprite && !*effect.sprite) effect.sprite = NULL;
    *(SpriteEffect *)ring_pool_add(&effects->ring) = effect;
}

static void stroke(const EffectFrame *frame, Vec2 from, Vec2 to, float width, Rgba colour) {
    const Camera *camera = frame->camera;
    draw_line(frame->list, camera_pixel(camera, from), camera_pixel(camera, to), width * camera->tile, colour);
}

static void glow(const EffectFrame *frame, Vec2 at, float radius, float opacity) {
    draw_glow(frame->list, camera_pixel(frame->camera, at), radius * frame->camera->tile,
              rgba_faded(frame->effect->colour, opacity));
}

/* Draws the sprite effect's own sprite, or else `fallback` in its colour. */
static void draw_effect_sprite(const EffectFrame *frame, const char *fallback, Vec2 at, SpriteDraw sprite) {
    const SpriteEffect *effect = frame->effect;
    sprite.box = camera_box(frame->camera, at, effect->size);
    sprite.flip = effect->flip;
    if (!effect->sprite) sprite.tint = effect->colour;
    draw_sprite(frame->list, effect->sprite ? effect->sprite : fallback, &sprite);
}

static Vec2 grow_evenly(float grow) {
    return (Vec2){grow, grow};
}

/* The effect's colour, paled for the bright core of a shape. */
static Rgba core_colour(const EffectFrame *frame, float opacity) {
    return rgba_faded(rgba_mix(frame->effect->colour, PAINT_WHITE, frame->stage->options.no_flashes ? 0.2f : 0.75f),
                      opacity);
}

static void draw_wash(const EffectFrame *frame) {
    Rgba fill = rgba_faded(frame->effect->colour, 0.2f * ease_jab(frame->t, 0.12f));
    draw_rect(frame->list, camera_box(frame->camera, frame->effect->from, 1), fill);
}

static void draw_ghost(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float t = frame->t, flash = frame->stage->options.no_flashes ? 0 : 1 - ramp(t, 0.25f, 0.7f);
    draw_effect_sprite(frame, NULL, vec_mix(effect->from, effect->to, ease_out(t)),
                       (SpriteDraw){.grow = grow_evenly(0.15f * ease_out(t)),
                                    .rotation = effect->spin * ease_out(t),
                                    .dissolve = ramp(t, 0.2f, 1),
                                    .flash = rgba_faded(PAINT_CREAM, effect->is_quiet ? flash / 2 : flash)});
}

static void draw_sink(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float t = frame->t;
    draw_effect_sprite(frame, NULL, vec_mix(effect->from, effect->to, t),
                       (SpriteDraw){.grow = grow_evenly(-0.85f * ease_both(t)),
                                    .rotation = effect->spin * ease_in(t),
                                    .fade = ramp(t, 0.8f, 1),
                                    .tint = rgba_faded(PAINT_INK, ease_in(t))});
}

static void draw_remains(const EffectFrame *frame) {
    float stretch = 2 * stage_amplitude(frame->stage, frame->stage->motion.squash) * ease_arch(ramp(frame->t, 0, 0.2f));
    draw_effect_sprite(
        frame, NULL, frame->effect->from,
        (SpriteDraw){.grow = {-stretch / 2, stretch}, .pivot = {0, FEET}, .fade = ramp(frame->t, 0.7f, 1)});
}

static void draw_spike(const EffectFrame *frame) {
    float height = ease_overshoot(ramp(frame->t, 0, 0.25f)) * (1 - ease_in(ramp(frame->t, 0.6f, 1)));
    draw_effect_sprite(frame, "effects/spike", frame->effect->from,
                       (SpriteDraw){.grow = {0, height - 1}, .pivot = {0, FEET}, .fade = ramp(frame->t, 0.85f, 1)});
}

static Vec2 missile_place(const SpriteEffect *effect, float t) {
    return vec_raised(vec_mix(effect->from, effect->to, t), effect->arc * ease_arch(t));
}

static void draw_flung(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float t = frame->t;
    figure_draw_shadow(frame->stage, frame->list, vec_mix(effect->from, effect->to, t), SHADOW_SIZE);
    draw_effect_sprite(frame, NULL, missile_place(effect, t),
                       (SpriteDraw){.grow = grow_evenly(0.35f * ease_arch(t) - 0.3f * t - 0.1f),
                                    .rotation = effect->spin * t,
                                    .dissolve = ramp(t, 0.85f, 1)});
}

static void draw_flattened(const EffectFrame *frame) {
    draw_effect_sprite(frame, NULL, frame->effect->from,
                       (SpriteDraw){.grow = {0.3f, -0.68f},
                                    .pivot = {0, FEET / 2},
                                    .fade = float_mix(0.3f, 1, ramp(frame->t, 0.5f, 1)),
                                    .tint = rgba_faded(PAINT_INK, 0.45f)});
}

static Vec2 orbit_place(const SpriteEffect *effect, float t) {
    return vec_add(effect->from, vec_polar(effect->angle + effect->spin * ease_out(t), effect->arc));
}

static Vec2 fall_place(const SpriteEffect *effect, float t) {
    return vec_raised(effect->from, FALL_HEIGHT * (1 - ease_in(t)));
}

/* A streak along where it has been in the last `span` of its life. */
static void draw_trail(const EffectFrame *frame, Vec2 (*place)(const SpriteEffect *, float), float span,
                       float opacity) {
    Vec2 head = place(frame->effect, frame->t);
    for (int32_t step = 1; step <= TRAIL_STEPS; step++) {
        float behind = (float)step / TRAIL_STEPS, left = 1.15f - behind;
        Vec2 tail = place(frame->effect, float_max(frame->t - span * behind, 0));
        stroke(frame, head, tail, 0.2f * left, rgba_faded(frame->effect->colour, opacity * left));
        head = tail;
    }
}

static void draw_ball(const EffectFrame *frame, Vec2 at) {
    glow(frame, at, 0.6f, 0.8f);
    Vec2 pixel = camera_pixel(frame->camera, at);
    draw_circle(frame->list, pixel, 0.17f * frame->camera->tile, frame->effect->colour);
    draw_circle(frame->list, pixel, 0.11f * frame->camera->tile, core_colour(frame, 1));
}

static void draw_missile(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    Vec2 at = missile_place(effect, frame->t);
    draw_trail(frame, missile_place, float_min(0.07f / effect->life.seconds, 0.6f), 0.6f);
    if (effect->sprite)
        draw_effect_sprite(frame, NULL, at, (SpriteDraw){.rotation = effect->angle + effect->spin * frame->t});
    else
        draw_ball(frame, at);
}

static void draw_fall(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    Vec2 at = fall_place(effect, frame->t);
    figure_draw_shadow(frame->stage, frame->list, effect->from, effect->size * 0.7f * frame->t);
    draw_trail(frame, fall_place, 0.25f, 0.45f * frame->t);
    if (effect->sprite)
        draw_effect_sprite(frame, NULL, at, (SpriteDraw){.fade = 1 - ramp(frame->t, 0, 0.3f)});
    else
        draw_ball(frame, at);
}

static void draw_slash(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float along = ease_out(ease_out(frame->t));
    draw_effect_sprite(frame, "effects/slash", vec_add(effect->from, vec_polar(effect->angle, 0.3f * (along - 0.6f))),
                       (SpriteDraw){.grow = grow_evenly(0.35f * (along - 1)),
                                    .rotation = effect->angle + effect->spin * (along - 0.75f),
                                    .pivot = {0, 0},
                                    .fade = ease_in(ramp(frame->t, 0.3f, 1)),
                                    .flash = core_colour(frame, effect->sprite ? 0 : 0.7f * (1 - frame->t))});
}

static void draw_orbit(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float fade = ramp(frame->t, 0.75f, 1), heading = effect->angle + effect->spin * ease_out(frame->t);
    draw_trail(frame, orbit_place, 0.2f, 0.7f * (1 - fade));
    draw_effect_sprite(frame, "effects/slash", orbit_place(effect, frame->t),
                       (SpriteDraw){.rotation = heading, .fade = fade});
}

static void draw_beam(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float width = effect->size * ease_jab(frame->t, 0.2f);
    Vec2 tip = vec_mix(effect->from, effect->to, ramp(frame->t, 0, 0.15f));
    stroke(frame, effect->from, tip, width * 1.8f, rgba_faded(effect->colour, 0.25f));
    stroke(frame, effect->from, tip, width, rgba_faded(effect->colour, 0.85f));
    stroke(frame, effect->from, tip, width * 0.45f, core_colour(frame, 1));
    glow(frame, tip, width * 2.5f, 0.8f);
}

static void draw_lightning(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    uint64_t seed = cell_seed(cell_under(effect->to));
    if (!frame->stage->options.no_flashes) seed += (uint64_t)(frame->t * LIGHTNING_SHAPES);
    int32_t kinks = 3 + (int32_t)(1.6f * vec_distance(effect->from, effect->to));
    float across = vec_angle(effect->from, effect->to) + QUARTER_TURN, left = 1 - ease_in(frame->t);
    for (int32_t pass = 0; pass < 2; pass++) {
        Vec2 last = effect->from;
        for (int32_t kink = 1; kink <= kinks; kink++) {
            float aside = kink == kinks ? 0 : (kink % 2 ? 0.3f : -0.3f) * noise(seed, kink);
            Vec2 next =
                vec_add(vec_mix(effect->from, effect->to, (float)kink / (float)kinks), vec_polar(across, aside));
            if (pass == 0)
                stroke(frame, last, next, 0.19f * left, rgba_faded(effect->colour, 0.6f));
            else
                stroke(frame, last, next, 0.07f * left, core_colour(frame, 1));
            last = next;
        }
    }
    glow(frame, effect->to, 0.7f, 0.4f * left);
}

static void draw_shock_wave(const EffectFrame *frame) {
    float tile = frame->camera->tile, left = 1 - frame->t;
    float radius = frame->effect->size * tile * float_mix(0.25f, 1, ease_out(ease_out(frame->t)));
    draw_ring(frame->list, camera_pixel(frame->camera, frame->effect->from), radius,
              tile * (0.02f + 0.15f * ease_in(left)), rgba_faded(frame->effect->colour, 0.85f * left));
}

static void draw_glare(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float left = ease_in(1 - frame->t);
    glow(frame, effect->from, float_min(effect->size, 2), 0.4f * left);
    if (!effect->is_quiet && arrcount(frame->list->lights) < GLARE_LIGHT_LIMIT)
        draw_light(frame->list, camera_pixel(frame->camera, effect->from), (effect->size + 1.5f) * frame->camera->tile,
                   effect->colour, 0.5f * left);
}

static void draw_fireball(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float t = frame->t;
    float heat = frame->stage->options.no_flashes ? 0 : 1 - ramp(t, 0.1f, 0.35f);
    Rgba hot = rgba_mix(effect->colour, rgba_hex(0xffe680), heat);
    float grow = ease_out(ease_out(ramp(t, 0, 0.5f))) - 1;
    draw_sprite(frame->list, "effects/puff",
                &(SpriteDraw){.box = camera_box(frame->camera, vec_mix(effect->from, effect->to, t), effect->size),
                              .grow = grow_evenly(grow),
                              .flip = effect->flip,
                              .fade = ramp(t, 0.4f, 1),
                              .tint = rgba_mix(hot, rgba_hex(0x4a3f42), ramp(t, 0.3f, 0.65f))});
}

static void draw_star(const EffectFrame *frame) {
    draw_effect_sprite(
        frame, "effects/impact", frame->effect->from,
        (SpriteDraw){.grow = grow_evenly(ease_jab(frame->t, 0.25f) - 1), .rotation = frame->effect->angle});
}

static void draw_rays(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    float width = 2 * effect->size * float_mix(0.3f, 1, ease_out(ease_out(frame->t)));
    SpriteDraw rays = {
        .box = camera_box(frame->camera, effect->from, RAYS_SIZE),
        .grow = grow_evenly(width / RAYS_SIZE - 1),
        .rotation = frame->stage->options.reduced_motion ? 0 : 0.7f * frame->t,
        .additive = true,
        .fade = 1 - 0.8f * ease_jab(frame->t, 0.2f),
        .tint = effect->colour,
    };
    draw_sprite(frame->list, "effects/rays", &rays);
}

static void draw_emblem(const EffectFrame *frame) {
    const SpriteEffect *effect = frame->effect;
    draw_effect_sprite(frame, "effects/alert", vec_mix(effect->from, effect->to, ease_out(ease_out(frame->t))),
                       (SpriteDraw){.grow = grow_evenly(ease_overshoot(ramp(frame->t, 0, 0.3f)) - 1),
                                    .fade = ramp(frame->t, 0.7f, 1)});
}

static const struct {
    void (*draw)(const EffectFrame *frame);
    bool on_ground;
} KINDS[SPRITE_EFFECT_KIND_COUNT] = {
    [SPRITE_EFFECT_WASH] = {draw_wash, true},           [SPRITE_EFFECT_GHOST] = {draw_ghost, false},
    [SPRITE_EFFECT_REMAINS] = {draw_remains, true},     [SPRITE_EFFECT_SPIKE] = {draw_spike, false},
    [SPRITE_EFFECT_MISSILE] = {draw_missile, false},    [SPRITE_EFFECT_FALL] = {draw_fall, false},
    [SPRITE_EFFECT_SLASH] = {draw_slash, false},        [SPRITE_EFFECT_ORBIT] = {draw_orbit, false},
    [SPRITE_EFFECT_BEAM] = {draw_beam, false},          [SPRITE_EFFECT_LIGHTNING] = {draw_lightning, false},
    [SPRITE_EFFECT_RING] = {draw_shock_wave, false},    [SPRITE_EFFECT_GLARE] = {draw_glare, false},
    [SPRITE_EFFECT_STAR] = {draw_star, false},          [SPRITE_EFFECT_RAYS] = {draw_rays, false},
    [SPRITE_EFFECT_EMBLEM] = {draw_emblem, false},      [SPRITE_EFFECT_SINK] = {draw_sink, true},
    [SPRITE_EFFECT_FIREBALL] = {draw_fireball, false},  [SPRITE_EFFECT_FLUNG] = {draw_flung, false},
    [SPRITE_EFFECT_FLATTENED] = {draw_flattened, true},
};

void sprite_effects_draw(const SpriteEffects *effects, const ViewStage *stage, DrawList *list, bool on_ground) {
    for (int32_t slot = 0; slot < effects->ring.pool.end; slot++) {
        const SpriteEffect *effect = ring_pool_running(&effects->ring, slot, stage->now);
        if (!effect || KINDS[effect->kind].on_ground != on_ground) continue;
        int32_t mark = draw_mark(list);
        KINDS[effect->kind].draw(
            &(EffectFrame){stage, &stage->camera, list, effect, tween_progress(effect->life, stage->now)});
        if (effect->is_quiet) draw_dim_since(list, mark, QUIET_OPACITY);
    }
}

void sprite_effect_point_along(SpriteEffect *effect, float tilt) {
    effect->flip = effect->to.x < effect->from.x;
    effect->angle = vec_angle(effect->from, effect->to) + (effect->flip ? HALF_TURN - tilt : tilt);
}
