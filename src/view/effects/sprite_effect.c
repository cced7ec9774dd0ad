#include "view/effects/sprite_effect.h"

#include "view/state.h"

static const float FALL_HEIGHT = 3.5f;

/* Rays of any size are scaled from a picture of this one, so that it is rasterised once. */
static const float RAYS_SIZE = 4;

/* Lights cost by the pixel, so a glare has one only while there are few. */
enum { GLARE_LIGHT_LIMIT = 8, TRAIL_STEPS = 5, LIGHTNING_SHAPES = 3 };

/* What each kind's function is given. */
typedef struct EffectFrame {
    const View *view;
    const Camera *camera;
    DrawList *list;
    const SpriteEffect *sprite_effect;
    float t;
} EffectFrame;

void sprite_effect_add(View *view, SpriteEffect sprite_effect) {
    bool seen = fog_shows(view, cell_under(sprite_effect.from)) || fog_shows(view, cell_under(sprite_effect.to));
    if (sprite_effect.life.seconds <= 0 || !seen ||
        (sprite_effect.kind == SPRITE_EFFECT_GLARE && view->options.no_flashes))
        return;
    if (sprite_effect.sprite && !*sprite_effect.sprite) sprite_effect.sprite = NULL;
    *(SpriteEffect *)ring_pool_add(&view->sprite_effects) = sprite_effect;
}

static void stroke(const EffectFrame *brush, Vec2 from, Vec2 to, float width, Rgba colour) {
    const Camera *camera = brush->camera;
    draw_line(brush->list, camera_pixel(camera, from), camera_pixel(camera, to), width * camera->tile, colour);
}

static void glow(const EffectFrame *brush, Vec2 at, float radius, float opacity) {
    draw_glow(brush->list, camera_pixel(brush->camera, at), radius * brush->camera->tile,
              rgba_faded(brush->sprite_effect->colour, opacity));
}

/* Draws the sprite effect's own sprite, or else `fallback` in its colour. */
static void stamp(const EffectFrame *brush, const char *fallback, Vec2 at, SpriteDraw sprite) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    sprite.box = camera_box(brush->camera, at, sprite_effect->size);
    sprite.flip = sprite_effect->flip;
    if (!sprite_effect->sprite) sprite.tint = sprite_effect->colour;
    draw_sprite(brush->list, sprite_effect->sprite ? sprite_effect->sprite : fallback, &sprite);
}

static Vec2 evenly(float grow) {
    return (Vec2){grow, grow};
}

static Rgba hot(const EffectFrame *brush, float opacity) {
    return rgba_faded(
        rgba_mix(brush->sprite_effect->colour, PAINT_WHITE, brush->view->options.no_flashes ? 0.2f : 0.75f), opacity);
}

static void draw_wash(const EffectFrame *brush) {
    Box box = camera_box(brush->camera, brush->sprite_effect->from, 0.92f);
    Rgba fill = rgba_faded(brush->sprite_effect->colour, 0.24f * ease_jab(brush->t, 0.12f));
    draw_box(brush->list, &(BoxDraw){.box = box, .radius = box.width * 0.16f, .fill = fill});
}

static void draw_ghost(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    float t = brush->t, flash = brush->view->options.no_flashes ? 0 : 1 - ramp(t, 0.25f, 0.7f);
    stamp(brush, NULL, vec_mix(sprite_effect->from, sprite_effect->to, ease_out(t)),
          (SpriteDraw){.grow = evenly(0.15f * ease_out(t)),
                       .rotation = sprite_effect->spin * ease_out(t),
                       .dissolve = ramp(t, 0.2f, 1),
                       .flash = rgba_faded(PAINT_CREAM, flash)});
}

static void draw_remains(const EffectFrame *brush) {
    float stretch = 2 * view_flair(brush->view, brush->view->motion.squash) * ease_arch(ramp(brush->t, 0, 0.2f));
    stamp(brush, NULL, brush->sprite_effect->from,
          (SpriteDraw){.grow = {-stretch / 2, stretch}, .pivot = {0, FEET}, .fade = ramp(brush->t, 0.7f, 1)});
}

static void draw_spike(const EffectFrame *brush) {
    float height = ease_overshoot(ramp(brush->t, 0, 0.25f)) * (1 - ease_in(ramp(brush->t, 0.6f, 1)));
    stamp(brush, "effects/spike", brush->sprite_effect->from,
          (SpriteDraw){.grow = {0, height - 1}, .pivot = {0, FEET}, .fade = ramp(brush->t, 0.85f, 1)});
}

static Vec2 missile_place(const SpriteEffect *sprite_effect, float t) {
    return vec_raised(vec_mix(sprite_effect->from, sprite_effect->to, t), sprite_effect->arc * ease_arch(t));
}

static Vec2 orbit_place(const SpriteEffect *sprite_effect, float t) {
    return vec_add(sprite_effect->from,
                   vec_polar(sprite_effect->angle + sprite_effect->spin * ease_out(t), sprite_effect->arc));
}

static Vec2 fall_place(const SpriteEffect *sprite_effect, float t) {
    return vec_raised(sprite_effect->from, FALL_HEIGHT * (1 - ease_in(t)));
}

/* A streak along where it has been in the last `span` of its life. */
static void draw_trail(const EffectFrame *brush, Vec2 (*place)(const SpriteEffect *, float), float span,
                       float opacity) {
    Vec2 head = place(brush->sprite_effect, brush->t);
    for (int32_t step = 1; step <= TRAIL_STEPS; step++) {
        float behind = (float)step / TRAIL_STEPS, left = 1.15f - behind;
        Vec2 tail = place(brush->sprite_effect, float_max(brush->t - span * behind, 0));
        stroke(brush, head, tail, 0.2f * left, rgba_faded(brush->sprite_effect->colour, opacity * left));
        head = tail;
    }
}

static void draw_ball(const EffectFrame *brush, Vec2 at) {
    glow(brush, at, 0.6f, 0.8f);
    Vec2 pixel = camera_pixel(brush->camera, at);
    draw_circle(brush->list, pixel, 0.17f * brush->camera->tile, brush->sprite_effect->colour);
    draw_circle(brush->list, pixel, 0.11f * brush->camera->tile, hot(brush, 1));
}

static void draw_missile(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    Vec2 at = missile_place(sprite_effect, brush->t);
    draw_trail(brush, missile_place, float_min(0.07f / sprite_effect->life.seconds, 0.6f), 0.6f);
    if (sprite_effect->sprite)
        stamp(brush, NULL, at, (SpriteDraw){.rotation = sprite_effect->angle + sprite_effect->spin * brush->t});
    else
        draw_ball(brush, at);
}

static void draw_fall(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    Vec2 at = fall_place(sprite_effect, brush->t);
    figures_draw_shadow(brush->view, brush->list, sprite_effect->from, sprite_effect->size * 0.7f * brush->t);
    draw_trail(brush, fall_place, 0.25f, 0.45f * brush->t);
    if (sprite_effect->sprite)
        stamp(brush, NULL, at, (SpriteDraw){.fade = 1 - ramp(brush->t, 0, 0.3f)});
    else
        draw_ball(brush, at);
}

static void draw_slash(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    float along = ease_out(ease_out(brush->t));
    stamp(brush, "effects/slash", vec_add(sprite_effect->from, vec_polar(sprite_effect->angle, 0.3f * (along - 0.6f))),
          (SpriteDraw){.grow = evenly(0.35f * (along - 1)),
                       .rotation = sprite_effect->angle + sprite_effect->spin * (along - 0.75f),
                       .pivot = {0, 0},
                       .fade = ease_in(ramp(brush->t, 0.3f, 1)),
                       .flash = hot(brush, sprite_effect->sprite ? 0 : 0.7f * (1 - brush->t))});
}

static void draw_orbit(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    float fade = ramp(brush->t, 0.75f, 1), heading = sprite_effect->angle + sprite_effect->spin * ease_out(brush->t);
    draw_trail(brush, orbit_place, 0.2f, 0.7f * (1 - fade));
    stamp(brush, "effects/slash", orbit_place(sprite_effect, brush->t),
          (SpriteDraw){.rotation = heading, .fade = fade});
}

static void draw_beam(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    float width = sprite_effect->size * ease_jab(brush->t, 0.2f);
    Vec2 tip = vec_mix(sprite_effect->from, sprite_effect->to, ramp(brush->t, 0, 0.15f));
    stroke(brush, sprite_effect->from, tip, width * 1.8f, rgba_faded(sprite_effect->colour, 0.25f));
    stroke(brush, sprite_effect->from, tip, width, rgba_faded(sprite_effect->colour, 0.85f));
    stroke(brush, sprite_effect->from, tip, width * 0.45f, hot(brush, 1));
    glow(brush, tip, width * 2.5f, 0.8f);
}

static void draw_lightning(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    uint64_t seed = cell_seed(cell_under(sprite_effect->to));
    if (!brush->view->options.no_flashes) seed += (uint64_t)(brush->t * LIGHTNING_SHAPES);
    int32_t kinks = 3 + (int32_t)(1.6f * vec_distance(sprite_effect->from, sprite_effect->to));
    float across = vec_angle(sprite_effect->from, sprite_effect->to) + QUARTER_TURN, left = 1 - ease_in(brush->t);
    for (int32_t pass = 0; pass < 2; pass++) {
        Vec2 last = sprite_effect->from;
        for (int32_t kink = 1; kink <= kinks; kink++) {
            float aside = kink == kinks ? 0 : (kink % 2 ? 0.3f : -0.3f) * noise(seed, kink);
            Vec2 next = vec_add(vec_mix(sprite_effect->from, sprite_effect->to, (float)kink / (float)kinks),
                                vec_polar(across, aside));
            if (pass == 0)
                stroke(brush, last, next, 0.19f * left, rgba_faded(sprite_effect->colour, 0.6f));
            else
                stroke(brush, last, next, 0.07f * left, hot(brush, 1));
            last = next;
        }
    }
    glow(brush, sprite_effect->to, 0.7f, 0.4f * left);
}

static void draw_shock_wave(const EffectFrame *brush) {
    float tile = brush->camera->tile, left = 1 - brush->t;
    float radius = brush->sprite_effect->size * tile * float_mix(0.25f, 1, ease_out(ease_out(brush->t)));
    draw_ring(brush->list, camera_pixel(brush->camera, brush->sprite_effect->from), radius,
              tile * (0.02f + 0.15f * ease_in(left)), rgba_faded(brush->sprite_effect->colour, 0.85f * left));
}

static void draw_glare(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    float left = ease_in(1 - brush->t);
    glow(brush, sprite_effect->from, float_min(sprite_effect->size, 2), 0.4f * left);
    if (arrcount(brush->list->lights) < GLARE_LIGHT_LIMIT)
        draw_light(brush->list, camera_pixel(brush->camera, sprite_effect->from),
                   (sprite_effect->size + 1.5f) * brush->camera->tile, sprite_effect->colour, 0.5f * left);
}

static void draw_star(const EffectFrame *brush) {
    stamp(brush, "effects/impact", brush->sprite_effect->from,
          (SpriteDraw){.grow = evenly(ease_jab(brush->t, 0.25f) - 1), .rotation = brush->sprite_effect->angle});
}

static void draw_rays(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    float width = 2 * sprite_effect->size * float_mix(0.3f, 1, ease_out(ease_out(brush->t)));
    SpriteDraw rays = {
        .box = camera_box(brush->camera, sprite_effect->from, RAYS_SIZE),
        .grow = evenly(width / RAYS_SIZE - 1),
        .rotation = brush->view->options.reduced_motion ? 0 : 0.7f * brush->t,
        .additive = true,
        .fade = 1 - 0.8f * ease_jab(brush->t, 0.2f),
        .tint = sprite_effect->colour,
    };
    draw_sprite(brush->list, "effects/rays", &rays);
}

static void draw_emblem(const EffectFrame *brush) {
    const SpriteEffect *sprite_effect = brush->sprite_effect;
    stamp(brush, "effects/alert", vec_mix(sprite_effect->from, sprite_effect->to, ease_out(ease_out(brush->t))),
          (SpriteDraw){.grow = evenly(ease_overshoot(ramp(brush->t, 0, 0.3f)) - 1), .fade = ramp(brush->t, 0.7f, 1)});
}

static const struct {
    void (*draw)(const EffectFrame *brush);
    bool on_ground;
} KINDS[SPRITE_EFFECT_KIND_COUNT] = {
    [SPRITE_EFFECT_WASH] = {draw_wash, true},        [SPRITE_EFFECT_GHOST] = {draw_ghost, false},
    [SPRITE_EFFECT_REMAINS] = {draw_remains, true},  [SPRITE_EFFECT_SPIKE] = {draw_spike, false},
    [SPRITE_EFFECT_MISSILE] = {draw_missile, false}, [SPRITE_EFFECT_FALL] = {draw_fall, false},
    [SPRITE_EFFECT_SLASH] = {draw_slash, false},     [SPRITE_EFFECT_ORBIT] = {draw_orbit, false},
    [SPRITE_EFFECT_BEAM] = {draw_beam, false},       [SPRITE_EFFECT_LIGHTNING] = {draw_lightning, false},
    [SPRITE_EFFECT_RING] = {draw_shock_wave, false}, [SPRITE_EFFECT_GLARE] = {draw_glare, false},
    [SPRITE_EFFECT_STAR] = {draw_star, false},       [SPRITE_EFFECT_RAYS] = {draw_rays, false},
    [SPRITE_EFFECT_EMBLEM] = {draw_emblem, false},
};

void sprite_effects_draw(const View *view, DrawList *list, bool on_ground) {
    for (int32_t slot = 0; slot < view->sprite_effects.pool.end; slot++) {
        const SpriteEffect *sprite_effect = ring_pool_running(&view->sprite_effects, slot, view->now);
        if (!sprite_effect || KINDS[sprite_effect->kind].on_ground != on_ground) continue;
        KINDS[sprite_effect->kind].draw(
            &(EffectFrame){view, &view->camera, list, sprite_effect, tween_progress(sprite_effect->life, view->now)});
    }
}

void sprite_effect_point_along(SpriteEffect *sprite_effect, float tilt) {
    sprite_effect->flip = sprite_effect->to.x < sprite_effect->from.x;
    sprite_effect->angle =
        vec_angle(sprite_effect->from, sprite_effect->to) + (sprite_effect->flip ? HALF_TURN - tilt : tilt);
}
