#include "view/events/perform_trample.h"

#include "view/puppets/figure.h"

/* Semitones, for each pile of one charge: a pentatonic scale. */
static const float CLIMB[] = {0, 2, 4, 7, 9, 12, 14};

/* A charge that has crushed so many earns a flourish. */
enum { FLOURISH_COUNT = 8 };

/* In cells: how far on and how far aside the crushed are thrown, and how high. */
static const float THROW_ON = 1.6f, THROW_ASIDE = 2.4f, THROW_HEIGHT = 1.7f;

void perform_trampled(const Act *act) {
    ViewStage *stage = act->stage;
    Puppet *trampler = act->puppet;
    int32_t killed = act->event->trampled.killed;
    puppet_nudge(stage, trampler, act->event->to, stage->motion.lunge_reach, stage->motion.trample_ms);
    puppet_act(stage, trampler, STANCE_STRIKE);
    if (!act->seen) return;
    act_sound(act, "trample", 1);
    act_kick_dust(act, act->to, 6, 0.8f);
    stage_jolt(stage, float_min(0.45f + 0.04f * (float)(trampler->crushed + killed), 1));
    if (!killed) return;

    act_sound(act, "crush", 1);
    ViewCue *note = stage_sound(stage, "skittle", act->to, 1);
    if (note) note->pitch = CLIMB[int_min(trampler->piles_crushed, COUNT_OF(CLIMB) - 1)];
    act_mark(act, SPRITE_EFFECT_STAR, stage->motion.flash_ms, PAINT_CREAM, 1.8f);
    act_mark(act, SPRITE_EFFECT_RING, stage->motion.effect_ms, PAINT_DUST, 1.5f);
    act_add_number(act, NUMBER_CRUSHED, killed);
    bool earns_flourish = trampler->crushed < FLOURISH_COUNT && trampler->crushed + killed >= FLOURISH_COUNT;
    trampler->piles_crushed++;
    trampler->crushed += killed;
    if (!earns_flourish) return;
    act_sound(act, "clean-sweep", 1);
    act_mark(act, SPRITE_EFFECT_RAYS, stage->motion.ceremony_ms, PAINT_GOLD, 2.4f);
}

void perform_crushed(const Act *act) {
    ViewStage *stage = act->stage;
    const MotionDef *motion = &stage->motion;
    Appearance look = figure_appearance(stage, &(Figure){.puppet = act->puppet});
    Rgba colour = paint_or(defs_enemy(act->defs, act->event->who.kind)->colour, PAINT_STEEL);
    act->puppet->absent = true;
    act_add_effect(act, (SpriteEffect){stage_tween(stage, 2 * motion->ceremony_ms), SPRITE_EFFECT_FLATTENED, act->to,
                                       act->to, PAINT_WHITE, look.size, look.sprite, .flip = look.flip});
    act_spray(act, PARTICLE_SHARD, motion->shards / 2, colour, 1.2f);
    if (stage->options.reduced_motion || !act->seen) return;

    float heading = vec_angle(act->from, act->to), side = act->event->who.handle.index % 2 ? 1 : -1;
    Vec2 landing = vec_add(vec_add(act->to, vec_polar(heading, THROW_ON * stage_random(stage, 0.3f, 1.3f))),
                           vec_polar(heading + side * QUARTER_TURN, THROW_ASIDE * stage_random(stage, 0.4f, 1)));
    Tween flight = stage_tween(stage, motion->fall_ms);
    flight.seconds *= stage_random(stage, 1, 1.4f);
    act_add_effect(act, (SpriteEffect){flight, SPRITE_EFFECT_FLUNG, act->to, landing, PAINT_WHITE, look.size,
                                       look.sprite, .spin = side * FULL_TURN * stage_random(stage, 1, 2),
                                       .arc = THROW_HEIGHT * stage_random(stage, 0.6f, 1), .flip = look.flip});
    stage_stay_busy(stage, tween_end(flight));
    stage->moment = tween_end(flight);
    act_add_particles(act, (Spray){PARTICLE_SHARD, motion->shards / 2, landing, colour, .reach = 0.7f});
    act_add_particles(act, (Spray){PARTICLE_COG, 1, landing, PAINT_WHITE, .reach = 0.7f});
}
