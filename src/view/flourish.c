#include "view/flourish.h"

#include "view/state.h"

static const float FALL_HEIGHT = 3.5f;

/* Rays of any size are scaled from a picture of this one, so that it is rasterised once. */
static const float RAYS_SIZE = 4;

/* Lights cost by the pixel, so a glare has one only while there are few. */
enum { GLARE_LIGHT_LIMIT = 8, TRAIL_STEPS = 5, LIGHTNING_SHAPES = 3 };

/* What each kind's function is given. */
typedef struct Brush {
    const View *view;
    const Camera *camera;
    DrawList *list;
    const Flourish *flourish;
    float t;
} Brush;

void flourish_add(View *view, Flourish flourish) {
    bool seen = fog_shows(view, cell_under(flourish.from)) || fog_shows(view, cell_under(flourish.to));
    if (flourish.life.seconds <= 0 || !seen || (flourish.kind == FLOURISH_GLARE && view->options.no_flashes)) return;
    if (flourish.sprite && !*flourish.sprite) flourish.sprite = NULL;
    *(Flourish *)recycler_add(&view->flourishes) = flourish;
}

static void stroke(const Brush *brush, Vec2 from, Vec2 to, float width, Rgba colour) {
    const Camera *camera = brush->camera;
    draw_line(brush->list, camera_pixel(camera, from), camera_pixel(camera, to), width * camera->tile, colour);
}

static void glow(const Brush *brush, Vec2 at, float radius, float opacity) {
    draw_glow(brush->list, camera_pixel(brush->camera, at), radius * brush->camera->tile,
              rgba_faded(brush->flourish->colour, opacity));
}

/* Draws the flourish's own sprite, or else `fallback` in its colour. */
static void stamp(const Brush *brush, const char *fallback, Vec2 at, SpriteDraw sprite) {
    const Flourish *flourish = brush->flourish;
    sprite.box = camera_box(brush->camera, at, flourish->size);
    sprite.flip = flourish->flip;
    if (!flourish->sprite) sprite.tint = flourish->colour;
    draw_sprite(brush->list, flourish->sprite ? flourish->sprite : fallback, &sprite);
}

static Vec2 evenly(float grow) {
    return (Vec2){grow, grow};
}

static Rgba hot(const Brush *brush, float opacity) {
    return rgba_faded(rgba_mix(brush->flourish->colour, PAINT_WHITE, brush->view->options.no_flashes ? 0.2f : 0.75f),
                      opacity);
}

static void draw_wash(const Brush *brush) {
    Box box = camera_box(brush->camera, brush->flourish->from, 0.92f);
    Rgba fill = rgba_faded(brush->flourish->colour, 0.24f * ease_jab(brush->t, 0.12f));
    draw_box(brush->list, &(BoxDraw){.box = box, .radius = box.width * 0.16f, .fill = fill});
}

static void draw_ghost(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    float t = brush->t, flash = brush->view->options.no_flashes ? 0 : 1 - ramp(t, 0.25f, 0.7f);
    stamp(brush, NULL, vec_mix(flourish->from, flourish->to, ease_out(t)),
          (SpriteDraw){.grow = evenly(0.15f * ease_out(t)),
                       .rotation = flourish->spin * ease_out(t),
                       .dissolve = ramp(t, 0.2f, 1),
                       .flash = rgba_faded(PAINT_CREAM, flash)});
}

static void draw_remains(const Brush *brush) {
    float stretch = 2 * view_flair(brush->view, brush->view->motion.squash) * ease_arch(ramp(brush->t, 0, 0.2f));
    stamp(brush, NULL, brush->flourish->from,
          (SpriteDraw){.grow = {-stretch / 2, stretch}, .pivot = {0, FEET}, .fade = ramp(brush->t, 0.7f, 1)});
}

static void draw_spike(const Brush *brush) {
    float height = ease_overshoot(ramp(brush->t, 0, 0.25f)) * (1 - ease_in(ramp(brush->t, 0.6f, 1)));
    stamp(brush, "effects/spike", brush->flourish->from,
          (SpriteDraw){.grow = {0, height - 1}, .pivot = {0, FEET}, .fade = ramp(brush->t, 0.85f, 1)});
}

static Vec2 missile_place(const Flourish *flourish, float t) {
    return vec_raised(vec_mix(flourish->from, flourish->to, t), flourish->arc * ease_arch(t));
}

static Vec2 orbit_place(const Flourish *flourish, float t) {
    return vec_add(flourish->from, vec_polar(flourish->angle + flourish->spin * ease_out(t), flourish->arc));
}

static Vec2 fall_place(const Flourish *flourish, float t) {
    return vec_raised(flourish->from, FALL_HEIGHT * (1 - ease_in(t)));
}

/* A streak along where it has been in the last `span` of its life. */
static void draw_trail(const Brush *brush, Vec2 (*place)(const Flourish *, float), float span, float opacity) {
    Vec2 head = place(brush->flourish, brush->t);
    for (int32_t step = 1; step <= TRAIL_STEPS; step++) {
        float behind = (float)step / TRAIL_STEPS, left = 1.15f - behind;
        Vec2 tail = place(brush->flourish, float_max(brush->t - span * behind, 0));
        stroke(brush, head, tail, 0.2f * left, rgba_faded(brush->flourish->colour, opacity * left));
        head = tail;
    }
}

static void draw_ball(const Brush *brush, Vec2 at) {
    glow(brush, at, 0.6f, 0.8f);
    Vec2 pixel = camera_pixel(brush->camera, at);
    draw_circle(brush->list, pixel, 0.17f * brush->camera->tile, brush->flourish->colour);
    draw_circle(brush->list, pixel, 0.11f * brush->camera->tile, hot(brush, 1));
}

static void draw_missile(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    Vec2 at = missile_place(flourish, brush->t);
    draw_trail(brush, missile_place, float_min(0.07f / flourish->life.seconds, 0.6f), 0.6f);
    if (flourish->sprite)
        stamp(brush, NULL, at, (SpriteDraw){.rotation = flourish->angle + flourish->spin * brush->t});
    else
        draw_ball(brush, at);
}

static void draw_fall(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    Vec2 at = fall_place(flourish, brush->t);
    figures_draw_shadow(brush->view, brush->list, flourish->from, flourish->size * 0.7f * brush->t);
    draw_trail(brush, fall_place, 0.25f, 0.45f * brush->t);
    if (flourish->sprite)
        stamp(brush, NULL, at, (SpriteDraw){.fade = 1 - ramp(brush->t, 0, 0.3f)});
    else
        draw_ball(brush, at);
}

static void draw_slash(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    float along = ease_out(ease_out(brush->t));
    stamp(brush, "effects/slash", vec_add(flourish->from, vec_polar(flourish->angle, 0.3f * (along - 0.6f))),
          (SpriteDraw){.grow = evenly(0.35f * (along - 1)),
                       .rotation = flourish->angle + flourish->spin * (along - 0.75f),
                       .pivot = {0, 0},
                       .fade = ease_in(ramp(brush->t, 0.3f, 1)),
                       .flash = hot(brush, flourish->sprite ? 0 : 0.7f * (1 - brush->t))});
}

static void draw_orbit(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    float fade = ramp(brush->t, 0.75f, 1), heading = flourish->angle + flourish->spin * ease_out(brush->t);
    draw_trail(brush, orbit_place, 0.2f, 0.7f * (1 - fade));
    stamp(brush, "effects/slash", orbit_place(flourish, brush->t), (SpriteDraw){.rotation = heading, .fade = fade});
}

static void draw_beam(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    float width = flourish->size * ease_jab(brush->t, 0.2f);
    Vec2 tip = vec_mix(flourish->from, flourish->to, ramp(brush->t, 0, 0.15f));
    stroke(brush, flourish->from, tip, width * 1.8f, rgba_faded(flourish->colour, 0.25f));
    stroke(brush, flourish->from, tip, width, rgba_faded(flourish->colour, 0.85f));
    stroke(brush, flourish->from, tip, width * 0.45f, hot(brush, 1));
    glow(brush, tip, width * 2.5f, 0.8f);
}

static void draw_lightning(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    uint64_t seed = cell_seed(cell_under(flourish->to));
    if (!brush->view->options.no_flashes) seed += (uint64_t)(brush->t * LIGHTNING_SHAPES);
    int32_t kinks = 3 + (int32_t)(1.6f * vec_distance(flourish->from, flourish->to));
    float across = vec_angle(flourish->from, flourish->to) + QUARTER_TURN, left = 1 - ease_in(brush->t);
    for (int32_t pass = 0; pass < 2; pass++) {
        Vec2 last = flourish->from;
        for (int32_t kink = 1; kink <= kinks; kink++) {
            float aside = kink == kinks ? 0 : (kink % 2 ? 0.3f : -0.3f) * noise(seed, kink);
            Vec2 next =
                vec_add(vec_mix(flourish->from, flourish->to, (float)kink / (float)kinks), vec_polar(across, aside));
            if (pass == 0)
                stroke(brush, last, next, 0.19f * left, rgba_faded(flourish->colour, 0.6f));
            else
                stroke(brush, last, next, 0.07f * left, hot(brush, 1));
            last = next;
        }
    }
    glow(brush, flourish->to, 0.7f, 0.4f * left);
}

static void draw_shock_wave(const Brush *brush) {
    float tile = brush->camera->tile, left = 1 - brush->t;
    float radius = brush->flourish->size * tile * float_mix(0.25f, 1, ease_out(ease_out(brush->t)));
    draw_ring(brush->list, camera_pixel(brush->camera, brush->flourish->from), radius,
              tile * (0.02f + 0.15f * ease_in(left)), rgba_faded(brush->flourish->colour, 0.85f * left));
}

static void draw_glare(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    float left = ease_in(1 - brush->t);
    glow(brush, flourish->from, float_min(flourish->size, 2), 0.4f * left);
    if (arrcount(brush->list->lights) < GLARE_LIGHT_LIMIT)
        draw_light(brush->list, camera_pixel(brush->camera, flourish->from),
                   (flourish->size + 1.5f) * brush->camera->tile, flourish->colour, 0.5f * left);
}

static void draw_star(const Brush *brush) {
    stamp(brush, "effects/impact", brush->flourish->from,
          (SpriteDraw){.grow = evenly(ease_jab(brush->t, 0.25f) - 1), .rotation = brush->flourish->angle});
}

static void draw_rays(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    float width = 2 * flourish->size * float_mix(0.3f, 1, ease_out(ease_out(brush->t)));
    SpriteDraw rays = {
        .box = camera_box(brush->camera, flourish->from, RAYS_SIZE),
        .grow = evenly(width / RAYS_SIZE - 1),
        .rotation = brush->view->options.reduced_motion ? 0 : 0.7f * brush->t,
        .additive = true,
        .fade = 1 - 0.8f * ease_jab(brush->t, 0.2f),
        .tint = flourish->colour,
    };
    draw_sprite(brush->list, "effects/rays", &rays);
}

static void draw_emblem(const Brush *brush) {
    const Flourish *flourish = brush->flourish;
    stamp(brush, "effects/alert", vec_mix(flourish->from, flourish->to, ease_out(ease_out(brush->t))),
          (SpriteDraw){.grow = evenly(ease_overshoot(ramp(brush->t, 0, 0.3f)) - 1), .fade = ramp(brush->t, 0.7f, 1)});
}

static const struct {
    void (*draw)(const Brush *brush);
    bool on_ground;
} KINDS[FLOURISH_KIND_COUNT] = {
    [FLOURISH_WASH] = {draw_wash, true},        [FLOURISH_GHOST] = {draw_ghost, false},
    [FLOURISH_REMAINS] = {draw_remains, true},  [FLOURISH_SPIKE] = {draw_spike, false},
    [FLOURISH_MISSILE] = {draw_missile, false}, [FLOURISH_FALL] = {draw_fall, false},
    [FLOURISH_SLASH] = {draw_slash, false},     [FLOURISH_ORBIT] = {draw_orbit, false},
    [FLOURISH_BEAM] = {draw_beam, false},       [FLOURISH_LIGHTNING] = {draw_lightning, false},
    [FLOURISH_RING] = {draw_shock_wave, false}, [FLOURISH_GLARE] = {draw_glare, false},
    [FLOURISH_STAR] = {draw_star, false},       [FLOURISH_RAYS] = {draw_rays, false},
    [FLOURISH_EMBLEM] = {draw_emblem, false},
};

void flourishes_draw(const View *view, DrawList *list, bool on_ground) {
    for (int32_t slot = 0; slot < view->flourishes.pool.end; slot++) {
        const Flourish *flourish = recycler_running(&view->flourishes, slot, view->now);
        if (!flourish || KINDS[flourish->kind].on_ground != on_ground) continue;
        KINDS[flourish->kind].draw(
            &(Brush){view, &view->camera, list, flourish, tween_progress(flourish->life, view->now)});
    }
}

void flourish_point_along(Flourish *flourish, float tilt) {
    flourish->flip = flourish->to.x < flourish->from.x;
    flourish->angle = vec_angle(flourish->from, flourish->to) + (flourish->flip ? HALF_TURN - tilt : tilt);
}
