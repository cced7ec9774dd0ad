#include "view/puppets/acting.h"

/* In radians a second. */
static const float SHUDDER_SPEED = 55;

/* He sinks and shakes, ever harder, as `t` goes from 0 to 1. */
static void gather(const ViewStage *stage, float t, Pose *pose) {
    SpectacleKind kind = stage->spectacle.kind;
    float squash = stage_amplitude(stage, stage->motion.squash);
    float shudder = sinf(SHUDDER_SPEED * (float)(stage->now - stage->spectacle.life.start));
    pose->place.x += 0.5f * squash * t * shudder;
    pose->grow = vec_add(pose->grow, (Vec2){0.7f * squash * t, -1.3f * squash * ease_out(t)});
    pose->stance = kind == SPECTACLE_ENTRANCE ? STANCE_NONE : STANCE_HURT;
    if (kind != SPECTACLE_DEATH) return;
    if (t > 0.4f) pose->stance = STANCE_FALL;
    pose->lean = (stage->spectacle.flip ? -2.0f : 2.0f) * squash * ease_in(t);
    pose->flash = 0.8f * ease_in(ramp(t, 0.6f, 1));
}

/* He rears up, and halfway through comes down again. */
static void let_go(const ViewStage *stage, float t, Pose *pose) {
    float squash = stage_amplitude(stage, stage->motion.squash);
    float rearing = ease_jab(ramp(t, 0, 0.5f), 0.25f), landing = ease_arch(ramp(t, 0.5f, 0.75f));
    pose->lift += 3 * squash * rearing;
    pose->grow = vec_add(pose->grow, vec_scale((Vec2){1.5f * rearing + landing, 2.2f * rearing - landing}, squash));
    pose->stance = t < 0.45f ? STANCE_CAST : STANCE_STRIKE;
}

void acting_apply(const ViewStage *stage, Actor actor, Pose *pose) {
    const Spectacle *spectacle = &stage->spectacle;
    if (!spectacle->kind || !handle_equal(spectacle->boss.handle, actor.handle)) return;
    float t = tween_progress(spectacle->life, stage->now), climax = spectacle_climax(spectacle);
    if (t < climax)
        gather(stage, t / climax, pose);
    else
        let_go(stage, ramp(t, climax, 1), pose);
}

void acting_draw_dying(const ViewStage *stage, DrawList *list) {
    const Spectacle *spectacle = &stage->spectacle;
    if (spectacle->kind != SPECTACLE_DEATH ||
        tween_progress(spectacle->life, stage->now) >= spectacle_climax(spectacle))
        return;
    Appearance look = figure_appearance(stage, &(Figure){.puppet = &(Puppet){.actor = spectacle->boss}});
    Pose pose = {.place = spectacle->place};
    look.flip = spectacle->flip;
    acting_apply(stage, spectacle->boss, &pose);
    SpriteDraw sprite = figure_sprite(stage, look, pose);
    if (!stage->options.no_flashes) sprite.flash = rgba_faded(PAINT_CREAM, pose.flash);
    draw_sprite(list, look.sprite, &sprite);
}
