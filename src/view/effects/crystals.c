#include "view/effects/crystals.h"

#include "view/state.h"

/* The share of its flight in which a crystal pulls away. */
static const float STRETCH_SHARE = 0.55f;
static const float STREAK_SECONDS = 1.2f, PULSE_SECONDS = 0.25f, TRAIL_STEP_SECONDS = 0.012f;

/* Past FLYING_LIMIT a crystal's xp rides with the one before; past TRAILED_LIMIT it has no trail. */
enum { FLYING_LIMIT = 160, TRAILED_LIMIT = 24, TRAIL_STEPS = 5 };

/* Semitones: a pentatonic scale, so that any run of it is a tune. */
static const float CHIME[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};

CrystalLook crystals_look(const View *view, int32_t worth) {
    const MotionDef *motion = &view->motion;
    if (motion->huge_crystal && worth >= motion->huge_crystal)
        return (CrystalLook){"props/crystal-huge", rgba_hex(0xf58ad0)};
    if (motion->large_crystal && worth >= motion->large_crystal)
        return (CrystalLook){"props/crystal-large", rgba_hex(0x6fe89a)};
    return (CrystalLook){"props/crystal", PAINT_CRYSTAL};
}

void crystals_launch(View *view, const Event *event) {
    int32_t xp = event->crystal_collected.total_after - event->crystal_collected.total_before;
    if (arrcount(view->crystals.flying) == FLYING_LIMIT) {
        arrlast(view->crystals.flying).xp += xp;
        return;
    }
    Vec2 from = cell_centre(event->from);
    float away = cell_equal(event->from, event->to) ? -QUARTER_TURN : vec_angle(cell_centre(event->to), from);
    away += view_random(view, -0.75f, 0.75f);
    Vec2 pull = vec_polar(away, view_flair(view, view->motion.crystal_pull));
    FlyingCrystal crystal = {view_tween(view, view->motion.crystal_ms), from, pull, event->crystal_collected.xp, xp};
    arrput(view->crystals.flying, crystal);
    view_stay_busy(view, tween_end(crystal.life));
}

static void land(View *view, const FlyingCrystal *crystal) {
    Crystals *crystals = &view->crystals;
    view->moment = tween_end(crystal->life);
    view->gauges.xp_in_flight -= crystal->xp;
    view->gauges.pulse = (Tween){view->moment, PULSE_SECONDS};
    if (view->moment - crystals->last_landing > STREAK_SECONDS) crystals->streak = 0;
    crystals->last_landing = view->moment;

    Vec2 knight = puppet_knight_place(view);
    ViewCue *chime = cues_sound(view, "crystal", knight, 0.8f);
    /* At the top of the scale it goes on round the last three notes. */
    int32_t top = COUNT_OF(CHIME) - 3,
            note = crystals->streak < top ? crystals->streak : top + (crystals->streak - top) % 3;
    if (chime) chime->pitch = CHIME[note];
    crystals->streak++;
    particles_spray(view,
                    (Spray){PARTICLE_SPARK, 3, knight, crystals_look(view, crystal->worth).colour, .reach = 0.6f});
}

void crystals_advance(View *view) {
    FlyingCrystal *flying = view->crystals.flying;
    size_t kept = 0;
    for (int32_t i = 0; i < arrcount(flying); i++) {
        if (view->now >= tween_end(flying[i].life))
            land(view, &flying[i]);
        else
            flying[kept++] = flying[i];
    }
    arrsetlen(view->crystals.flying, kept);
}

Vec2 crystals_place(const View *view, const FlyingCrystal *crystal, double time) {
    float t = tween_progress(crystal->life, time);
    Vec2 stretched = vec_add(crystal->from, vec_scale(crystal->pull, ease_out(ramp(t, 0, STRETCH_SHARE))));
    float snap = ramp(t, STRETCH_SHARE, 1);
    return vec_mix(stretched, puppet_knight_place(view), snap * ease_in(snap));
}

static void draw_trail(const View *view, DrawList *list, const FlyingCrystal *crystal, Rgba colour) {
    const Camera *camera = &view->camera;
    Vec2 head = camera_pixel(camera, crystals_place(view, crystal, view->now));
    /* The band itself, drawn thin as it tightens. */
    float t = tween_progress(crystal->life, view->now);
    draw_line(list, head, camera_pixel(camera, puppet_knight_place(view)), camera->tile * float_mix(0.07f, 0.03f, t),
              rgba_faded(colour, 0.45f * ramp(t, 0, STRETCH_SHARE)));
    for (int32_t step = 1; step <= TRAIL_STEPS && t > STRETCH_SHARE; step++) {
        Vec2 tail = camera_pixel(camera, crystals_place(view, crystal, view->now - (float)step * TRAIL_STEP_SECONDS));
        float left = 1 - (float)step / (TRAIL_STEPS + 1);
        draw_line(list, head, tail, camera->tile * 0.18f * left, rgba_faded(colour, 0.6f * left));
        head = tail;
    }
}

void crystals_draw(const View *view, DrawList *list) {
    for (int32_t i = 0; i < arrcount(view->crystals.flying); i++) {
        const FlyingCrystal *crystal = &view->crystals.flying[i];
        CrystalLook look = crystals_look(view, crystal->worth);
        if (i < TRAILED_LIMIT && !view->options.reduced_motion) draw_trail(view, list, crystal, look.colour);
        float t = tween_progress(crystal->life, view->now);
        float grow = 0.2f * ramp(t, 0, STRETCH_SHARE) - 0.6f * ease_in(ramp(t, STRETCH_SHARE, 1));
        Box box = camera_box(&view->camera, crystals_place(view, crystal, view->now), 1);
        draw_sprite(list, look.sprite,
                    &(SpriteDraw){.box = box, .grow = {grow, grow}, .rotation = crystal->pull.x * ease_arch(t)});
    }
}
