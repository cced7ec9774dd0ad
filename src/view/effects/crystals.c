#include "view/effects/crystals.h"

#include "view/puppets/figure.h"

/* The share of its flight in which a crystal pulls away. */
static const float STRETCH_SHARE = 0.55f;

/* One from farther than NEAR cells takes longer, by up to this share. */
static const float NEAR = 4, FAR_SLOWING = 0.3f;
static const float STREAK_SECONDS = 1.2f, PULSE_SECONDS = 0.25f, TRAIL_STEP_SECONDS = 0.012f;

/* Past FLYING_LIMIT a crystal's xp is added to the one before; past TRAILED_LIMIT it has no trail. */
enum { FLYING_LIMIT = 160, TRAILED_LIMIT = 48, TRAIL_STEPS = 5 };

/* Semitones: a pentatonic scale, so that any run of it is a tune. */
static const float CHIME[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};

void crystals_launch(Crystals *crystals, ViewStage *stage, const Event *event) {
    int32_t xp = event->crystal_collected.total_after - event->crystal_collected.total_before;
    if (arrcount(crystals->flying) == FLYING_LIMIT) {
        arrlast(crystals->flying).xp += xp;
        return;
    }
    Vec2 from = cell_centre(event->from);
    /* One from across the floor sets off from just beyond the screen, so that most of its flight is seen. */
    float farthest = vec_distance((Vec2){0}, stage->camera.screen) / 2 / stage->camera.tile + 1;
    float distance = vec_distance(from, cell_centre(event->to));
    if (distance > farthest) from = vec_mix(cell_centre(event->to), from, farthest / distance);
    float away = cell_equal(event->from, event->to) ? -QUARTER_TURN : vec_angle(cell_centre(event->to), from);
    away += stage_random(stage, -0.75f, 0.75f);
    Vec2 pull = vec_polar(away, stage_amplitude(stage, stage->motion.crystal_pull));
    FlyingCrystal crystal = {stage_tween(stage, stage->motion.crystal_ms), from, pull, event->crystal_collected.xp, xp};
    crystal.life.seconds *= 1 + FAR_SLOWING * ramp(distance, NEAR, float_max(farthest, NEAR + 1));
    arrput(crystals->flying, crystal);
    stage_stay_busy(stage, tween_end(crystal.life));
}

/* Up the scale, and then round and round its last three notes. */
static float chime_pitch(int32_t streak) {
    int32_t top = COUNT_OF(CHIME) - 3;
    return CHIME[streak < top ? streak : top + (streak - top) % 3];
}

static void land(Crystals *crystals, ViewStage *stage, Gauges *gauges, Particles *particles,
                 const FlyingCrystal *crystal) {
    stage->moment = tween_end(crystal->life);
    gauges->xp_in_flight -= crystal->xp;
    gauges->pulse = (Tween){stage->moment, PULSE_SECONDS};
    if (stage->moment - crystals->last_landing > STREAK_SECONDS) crystals->streak = 0;
    crystals->last_landing = stage->moment;

    Vec2 knight = stage->knight_place;
    ViewCue *chime = stage_sound(stage, "crystal", knight, 0.8f);
    if (chime) chime->pitch = chime_pitch(crystals->streak);
    crystals->streak++;
    particles_spray(particles, stage,
                    (Spray){PARTICLE_SPARK, 3, knight, crystal_look(stage, crystal->worth).colour, .reach = 0.6f});
}

void crystals_advance(Crystals *crystals, ViewStage *stage, Gauges *gauges, Particles *particles) {
    FlyingCrystal *flying = crystals->flying;
    size_t kept = 0;
    for (int32_t i = 0; i < arrcount(flying); i++) {
        if (stage->now >= tween_end(flying[i].life))
            land(crystals, stage, gauges, particles, &flying[i]);
        else
            flying[kept++] = flying[i];
    }
    arrsetlen(crystals->flying, kept);
}

static Vec2 place_at(const ViewStage *stage, const FlyingCrystal *crystal, double time) {
    float t = tween_progress(crystal->life, time);
    Vec2 stretched = vec_add(crystal->from, vec_scale(crystal->pull, ease_out(ramp(t, 0, STRETCH_SHARE))));
    float snap = ramp(t, STRETCH_SHARE, 1);
    return vec_mix(stretched, stage->knight_place, snap * ease_in(snap));
}

static void draw_trail(const ViewStage *stage, DrawList *list, const FlyingCrystal *crystal, Rgba colour) {
    const Camera *camera = &stage->camera;
    Vec2 head = camera_pixel(camera, place_at(stage, crystal, stage->now));
    /* The band itself, drawn thin as it tightens. */
    float t = tween_progress(crystal->life, stage->now);
    draw_line(list, head, camera_pixel(camera, stage->knight_place), camera->tile * float_mix(0.07f, 0.03f, t),
              rgba_faded(colour, 0.45f * ramp(t, 0, STRETCH_SHARE)));
    for (int32_t step = 1; step <= TRAIL_STEPS && t > STRETCH_SHARE; step++) {
        Vec2 tail = camera_pixel(camera, place_at(stage, crystal, stage->now - (float)step * TRAIL_STEP_SECONDS));
        float left = 1 - (float)step / (TRAIL_STEPS + 1);
        draw_line(list, head, tail, camera->tile * 0.12f * left, rgba_faded(colour, 0.6f * left));
        head = tail;
    }
}

void crystals_draw(const Crystals *crystals, const ViewStage *stage, DrawList *list) {
    for (int32_t i = 0; i < arrcount(crystals->flying); i++) {
        const FlyingCrystal *crystal = &crystals->flying[i];
        CrystalLook look = crystal_look(stage, crystal->worth);
        if (i < TRAILED_LIMIT && !stage->options.reduced_motion) draw_trail(stage, list, crystal, look.colour);
        float t = tween_progress(crystal->life, stage->now);
        float grow = 0.35f * ramp(t, 0, STRETCH_SHARE) - 0.6f * ease_in(ramp(t, STRETCH_SHARE, 1));
        Box box = camera_box(&stage->camera, place_at(stage, crystal, stage->now), CRYSTAL_SIZE);
        draw_sprite(list, look.sprite,
                    &(SpriteDraw){.box = box, .grow = {grow, grow}, .rotation = crystal->pull.x * ease_arch(t)});
    }
}
