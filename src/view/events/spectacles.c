#include "view/events/spectacles.h"

#include "view/puppets/figure.h"

/* A death takes this many times as long as content's `boss-ms`. */
static const float DEATH_LENGTH = 1.5f;

/* So many things give way, one after another, on the way to the climax. */
enum { BUILD_UP_CUES = 6, CLIMAX_CUE = BUILD_UP_CUES, AFTERSHOCK_CUE, CUE_COUNT };

static Appearance look_of(const Act *act) {
    const Spectacle *spectacle = &act->stage->spectacle;
    Appearance look = figure_appearance(act->stage, &(Figure){.puppet = &(Puppet){.actor = spectacle->boss}});
    look.flip = spectacle->flip;
    return look;
}

static Rgba colour_of(const Act *act) {
    return paint_or(defs_enemy(act->defs, act->stage->spectacle.boss.kind)->colour, PAINT_BRASS);
}

static void build_up(const Act *act, int32_t step) {
    ViewStage *stage = act->stage;
    float size = look_of(act).size;
    Vec2 at = vec_add(vec_raised(act->to, figure_rise(size)), vec_polar(2.4f * (float)step, 0.33f * size));
    SpectacleKind kind = stage->spectacle.kind;
    act_add_particles(act, (Spray){PARTICLE_STEAM, 3, at, PAINT_STEAM, .reach = 0.7f});
    if (kind != SPECTACLE_ENTRANCE) act_add_particles(act, (Spray){PARTICLE_COG, 2, at, PAINT_WHITE, .reach = 1.8f});
    if (kind == SPECTACLE_DEATH) {
        act_add_effect(act, (SpriteEffect){stage_tween(stage, stage->motion.effect_ms * 3 / 2), SPRITE_EFFECT_FIREBALL,
                                           at, vec_raised(at, 0.5f), PAINT_EMBER, .size = 1.1f});
        act_add_particles(act, (Spray){PARTICLE_SPARK, 6, at, PAINT_GOLD, .reach = 1.4f});
        stage_jolt(stage, 0.3f);
    }
    ViewCue *cue = stage_sound(stage, kind == SPECTACLE_DEATH ? "boss-crack" : "boss-wind", at, 0.8f);
    if (cue) cue->pitch = 2 * (float)step;
}

static void roar(const Act *act) {
    ViewStage *stage = act->stage;
    int32_t milliseconds = stage->motion.ceremony_ms;
    Rgba colour = stage->spectacle.kind == SPECTACLE_PHASE ? PAINT_DANGER : colour_of(act);
    stage_sound(stage, "boss-roar", act->to, 1);
    stage_jolt(stage, 0.9f);
    act_mark(act, SPRITE_EFFECT_RAYS, milliseconds * 3 / 2, colour, 3.5f);
    act_mark(act, SPRITE_EFFECT_RING, milliseconds, colour, 6);
    act_mark(act, SPRITE_EFFECT_RING, milliseconds * 3 / 2, PAINT_CREAM, 4);
    act_spray(act, PARTICLE_STEAM, 14, PAINT_STEAM, 2.4f);
    if (stage->spectacle.kind == SPECTACLE_PHASE) act_spray(act, PARTICLE_SHARD, 16, colour_of(act), 3);
}

static void burst(const Act *act) {
    ViewStage *stage = act->stage;
    const MotionDef *motion = &stage->motion;
    Appearance look = look_of(act);
    Vec2 at = vec_raised(act->to, figure_rise(look.size));
    act_add_effect(act, (SpriteEffect){stage_tween(stage, 2 * motion->death_ms), SPRITE_EFFECT_GHOST, at, at,
                                       PAINT_WHITE, look.size, look.sprite, .flip = look.flip});
    act_spray(act, PARTICLE_SHARD, 5 * motion->shards, colour_of(act), 4);
    act_spray(act, PARTICLE_COG, 4 * motion->shards, PAINT_WHITE, 4.5f);
    act_spray(act, PARTICLE_STEAM, 16, PAINT_STEAM, 1.6f);
    act_ceremony(act, PAINT_GOLD, 4.5f);
    stage_sound(stage, "boss-die", act->to, 1);
    stage_jolt(stage, 1);
}

static void aftershock(const Act *act) {
    act_mark(act, SPRITE_EFFECT_RING, act->stage->motion.effect_ms, PAINT_DUST, 2.6f);
    act_kick_dust(act, act->to, 14, 2.2f);
    if (act->stage->spectacle.kind == SPECTACLE_DEATH) return;
    act_sound(act, "trample", 1);
    stage_jolt(act->stage, 0.7f);
}

static void give_cue(const Act *act, int32_t cue) {
    if (cue < BUILD_UP_CUES)
        build_up(act, cue);
    else if (cue == AFTERSHOCK_CUE)
        aftershock(act);
    else if (act->stage->spectacle.kind == SPECTACLE_DEATH)
        burst(act);
    else
        roar(act);
}

static double cue_time(const Spectacle *spectacle, int32_t cue) {
    float climax = spectacle_climax(spectacle);
    float share = cue == AFTERSHOCK_CUE ? (1 + climax) / 2 : climax * ease_out((float)cue / CLIMAX_CUE);
    return spectacle->life.start + share * spectacle->life.seconds;
}

static Act act_of(const ViewParts *parts) {
    Vec2 place = parts->stage->spectacle.place;
    return (Act){parts->stage,
                 parts->gauges,
                 parts->effects,
                 parts->stage->world->defs,
                 .from = place,
                 .to = place,
                 .seen = fog_shows(&parts->stage->fog, cell_under(place))};
}

void spectacle_begin(const Act *act, SpectacleKind kind, bool flip) {
    ViewStage *stage = act->stage;
    if (kind < stage->spectacle.kind) return;
    stage->spectacle =
        (Spectacle){kind, stage_tween(stage, stage->motion.boss_ms), act->event->who, act->to, .flip = flip};
    if (kind == SPECTACLE_DEATH) stage->spectacle.life.seconds *= DEATH_LENGTH;
    if (act->seen && stage->spectacle.life.seconds > 0) return;
    give_cue(act, CLIMAX_CUE);
    stage->spectacle = (Spectacle){0};
}

void spectacle_advance(const ViewParts *parts) {
    ViewStage *stage = parts->stage;
    Spectacle *spectacle = &stage->spectacle;
    if (!spectacle->kind) return;
    const Puppet *boss = puppet_find(parts->puppets, spectacle->boss.handle);
    if (boss && spectacle->kind != SPECTACLE_DEATH) spectacle->place = puppet_pose(stage, boss).place;
    Act act = act_of(parts);
    while (spectacle->cues_given < CUE_COUNT && cue_time(spectacle, spectacle->cues_given) <= stage->now) {
        stage->moment = cue_time(spectacle, spectacle->cues_given);
        give_cue(&act, spectacle->cues_given++);
    }
    if (stage->now >= tween_end(spectacle->life)) *spectacle = (Spectacle){0};
}

void spectacle_skip(const ViewParts *parts) {
    ViewStage *stage = parts->stage;
    if (!stage->spectacle.kind) return;
    Act act = act_of(parts);
    stage->moment = stage->now;
    if (stage->spectacle.cues_given <= CLIMAX_CUE) give_cue(&act, CLIMAX_CUE);
    stage->spectacle = (Spectacle){0};
}
