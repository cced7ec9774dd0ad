#include "view/events/perform_creatures.h"

#include <string.h>

#include "view/events/perform_ground.h"
#include "view/events/perform_trample.h"
#include "view/events/spectacles.h"
#include "view/puppets/figure.h"

static const float WOUND_SECONDS = 0.35f;

/* A gift may hit half of the screen at once, which must not turn white. */
static const float AREA_FLASH = 0.3f;

/* A blow that takes this much of a creature's hp is a heavy one. */
enum { HEAVY_PERCENT = 15, WINCE_PERCENT = 4 };

/* Whether the game is lost if this creature dies. */
static bool ends_the_game(Actor actor) {
    return actor.role == ROLE_KNIGHT || actor.role == ROLE_HIVE;
}

static bool is_hostile_boss(const Act *act) {
    return actor_is_boss(act->defs, act->event->who) && stage_is_foe(act->stage, act->event->who);
}

static void blink(const Act *act, Vec2 at) {
    ViewStage *stage = act->stage;
    act_add_effect(act, (SpriteEffect){stage_tween(stage, stage->motion.effect_ms), SPRITE_EFFECT_RING, at, at,
                                       PAINT_PORTAL, .size = 0.8f});
    if (fog_shows(&stage->fog, cell_under(at)))
        act_add_particles(act, (Spray){PARTICLE_GLINT, 7, at, PAINT_PORTAL, .reach = 0.6f});
}

void perform_moved(const Act *act) {
    ViewStage *stage = act->stage;
    Motion motion = act->event->moved.motion;
    bool was_charging = act->puppet->motion == MOTION_CHARGE;
    puppet_travel(stage, act->puppet, act->event->to, motion);
    stage_stay_busy(stage, tween_end(act->puppet->travel));
    if (motion == MOTION_STEP && act->is_knight) {
        if (!*ground_terrain(stage->world, act->event->to)->step_sound) act_sound(act, "step", 0.6f);
        act_kick_dust(act, act->from, 2, 0.22f);
    } else if (motion == MOTION_CHARGE) {
        puppet_act(stage, act->puppet, STANCE_STRIKE);
        if (!was_charging) act_sound(act, "charge", 1);
        act_kick_dust(act, act->from, 3, 0.45f);
        if (act->seen)
            act_add_particles(act, (Spray){PARTICLE_STEAM, 2, vec_raised(act->from, 0.5f), PAINT_STEAM, .reach = 0.3f});
    } else if (motion == MOTION_LEAP || motion == MOTION_THROWN_CLEAR) {
        act_sound(act, "leap", act->is_knight ? 1 : 0.5f);
        act_kick_dust(act, act->from, 4, 0.4f);
        stage->moment = tween_end(act->puppet->travel);
        act_kick_dust(act, act->to, 8, 0.7f);
    } else if (motion == MOTION_PUSHED) {
        act_kick_dust(act, act->from, 1, 0.3f);
    } else if (motion == MOTION_TELEPORT) {
        act_sound(act, "teleport", 0.8f);
        blink(act, act->from);
        blink(act, act->to);
        act->puppet->entrance = stage_tween(stage, stage->motion.appear_ms);
    }
    perform_footing(act);
}

void perform_refused(const Act *act) {
    ViewStage *stage = act->stage;
    Cell ahead = act->event->to;
    if (cell_equal(act->event->from, ahead)) return;
    puppet_nudge(stage, act->puppet, ahead, stage->motion.bump_reach, stage->motion.bump_ms);
    const Grid *grid = &stage->world->grid;
    if (grid_is(grid, ahead, TILE_WALL) || grid_holds(grid, ahead, ROLE_OBSTACLE)) act_sound(act, "bump", 0.6f);
}

void perform_struck(const Act *act) {
    ViewStage *stage = act->stage;
    const MotionDef *motion = &stage->motion;
    puppet_nudge(stage, act->puppet, act->event->to, motion->lunge_reach, motion->lunge_ms);
    puppet_act(stage, act->puppet, STANCE_STRIKE);
    if (!act->is_knight) return;
    act_sound(act, "slash", 0.5f);
    Vec2 at = vec_add(act->to, vec_scale(vec_heading(act->to, act->from), 0.25f));
    act_add_effect(act, (SpriteEffect){stage_tween(stage, motion->lunge_ms * 5 / 4), SPRITE_EFFECT_SLASH, at, at,
                                       PAINT_GOLD, 1.25f, .angle = vec_angle(act->from, act->to),
                                       .spin = stage->world->turn % 2 ? 1.3f : -1.3f});
}

void perform_missed(const Act *act) {
    ViewStage *stage = act->stage;
    Cell aside = cell_step(act->puppet->cell, DIRECTION_NORTH);
    puppet_nudge(stage, act->puppet, aside, stage->motion.lunge_reach / 2, stage->motion.lunge_ms);
    act_sound(act, "miss", 0.8f);
    if (act->seen) act_add_number(act, NUMBER_BLUNTED, 0);
}

/* A wound to the knight or the hive, which the player must never miss. */
static void wound_player(const Act *act) {
    ViewStage *stage = act->stage;
    const Entity *victim = world_entity(stage->world, act->event->who.handle);
    int32_t most = victim ? creature_stat(stage->world, victim, STAT_MAX_HP) : 1;
    float share = (float)act->event->damaged.amount / (float)int_max(most, 1);
    act_add_number(act, NUMBER_TAKEN, act->event->damaged.amount);
    act_sound(act, share * 100 >= HEAVY_PERCENT ? "hit-heavy" : "hurt", 0.9f);
    stage_jolt(stage, float_clamp(0.25f + 3 * share, 0, 1));
    if (act->is_knight) act->gauges->wound = (Tween){stage->moment, WOUND_SECONDS};
}

static void wound_ally(const Act *act) {
    act_add_number(act, NUMBER_TAKEN, act->event->damaged.amount);
    act_sound(act, "hit", 0.6f);
}

static void wound_foe(const Act *act) {
    const DamagedEvent *damage = &act->event->damaged;
    bool blunted = damage->shielded || damage->amount == 0;
    float volume = damage->hit == HIT_BLOW ? 1 : 0.6f;
    if (damage->hit == HIT_TRAMPLE && damage->hp_after <= 0) return; /* the trample's count tells of it */
    if (damage->critical) {
        act_add_number(act, NUMBER_CRITICAL, damage->amount);
        act_sound(act, "crit", volume);
        act_mark(act, SPRITE_EFFECT_STAR, act->stage->motion.flash_ms, PAINT_GOLD, 1.3f);
    } else {
        act_add_number(act, blunted ? NUMBER_BLUNTED : NUMBER_DEALT, damage->amount);
        act_sound(act, blunted ? "block" : "hit", volume);
    }
    if (damage->hit == HIT_BLOW && act->event->by.role == ROLE_KNIGHT)
        stage_jolt(act->stage, damage->critical ? 0.4f : 0.14f);
    int32_t sparks = damage->hit != HIT_PLAIN || damage->critical || damage->shielded ? 4 : 1;
    Vec2 drift = vec_scale(vec_heading(act->from, act->to), 0.45f);
    act_add_particles(act, (Spray){PARTICLE_SPARK, sparks, act->to, blunted ? PAINT_STEEL : PAINT_GOLD, 0.55f, drift});
}

static bool is_one_of_many(const Event *event) {
    const DamagedEvent *damage = &event->damaged;
    return damage->hit == HIT_PLAIN &&
           (damage->ability || damage->buff || damage->terrain || event->by.role == ROLE_HAZARD);
}

/* Gifts peck at a boss all the time, and he would never be seen to do anything else. */
static bool makes_it_wince(const Act *act) {
    const DamagedEvent *damage = &act->event->damaged;
    return act->is_knight || damage->hit != HIT_PLAIN || damage->critical ||
           damage->amount >= int_percent(damage->hp_before, WINCE_PERCENT);
}

void perform_damaged(const Act *act) {
    ViewStage *stage = act->stage;
    const Event *event = act->event;
    bool hurts = event->damaged.amount > 0;
    act->puppet->hp_to_come -= event_hp_change(event);
    act->puppet->recoil =
        vec_scale(vec_heading(act->from, act->to), stage_amplitude(stage, stage->motion.recoil_reach));
    if (hurts) act->puppet->hurt = stage_tween(stage, stage->motion.flash_ms);
    act->puppet->hurt_flash = is_one_of_many(event) && !act->is_knight ? AREA_FLASH : 1;
    act->puppet->is_crushed = event->damaged.hit == HIT_TRAMPLE;
    if (hurts && makes_it_wince(act)) puppet_act(stage, act->puppet, STANCE_HURT);
    if (stage_is_foe(stage, event->who)) {
        if (act->seen) wound_foe(act);
    } else if (ends_the_game(event->who)) {
        if (hurts) wound_player(act);
    } else if (hurts && act->seen) {
        wound_ally(act);
    }
}

void perform_healed(const Act *act) {
    int32_t gained = event_hp_change(act->event);
    act->puppet->hp_to_come -= gained;
    /* Regeneration comes a point at a time, and would never be off the screen. */
    if (gained <= 1 || !act->seen) return;
    act_add_number(act, NUMBER_HEALED, gained);
    act_spray(act, PARTICLE_GLINT, 6, PAINT_HEALING, 0.5f);
    act_sound(act, "heal", act->is_knight ? 0.9f : 0.4f);
}

static void shatter(const Act *act) {
    ViewStage *stage = act->stage;
    const MotionDef *motion = &stage->motion;
    Vec2 away = vec_scale(vec_heading(act->from, act->to), 2 * stage_amplitude(stage, motion->recoil_reach));
    Appearance look = figure_appearance(stage, &(Figure){.puppet = act->puppet});
    Vec2 at = vec_raised(puppet_pose(stage, act->puppet).place, figure_rise(look.size));
    act_add_effect(act, (SpriteEffect){stage_tween(stage, motion->death_ms), SPRITE_EFFECT_GHOST, at, vec_add(at, away),
                                       PAINT_WHITE, look.size, look.sprite, .spin = away.x, .flip = look.flip,
                                       .is_quiet = act->puppet->hurt_flash < 1});
    act->puppet->absent = true;
    stage_stay_busy(stage, stage->moment + stage_seconds(stage, motion->death_ms) / 2);
    Rgba colour = paint_or(defs_enemy(act->defs, act->event->who.kind)->colour, PAINT_STEEL);
    act_spray(act, PARTICLE_SHARD, motion->shards, colour, 0.95f);
    act_spray(act, PARTICLE_COG, motion->shards / 6, PAINT_WHITE, 0.9f);
    act_spray(act, PARTICLE_STEAM, 1, PAINT_STEAM, 0.3f);
    act_sound(act, "enemy-die", 0.9f);
}

/* Whether the ground has swallowed it. */
static bool has_fallen(const Act *act) {
    return !act->event->by.role && grid_is(&act->stage->world->grid, act->event->to, TILE_CHASM);
}

static void fall_in(const Act *act) {
    ViewStage *stage = act->stage;
    Appearance look = figure_appearance(stage, &(Figure){.puppet = act->puppet});
    Vec2 at = vec_raised(act->to, figure_rise(look.size));
    float spin = stage->options.reduced_motion ? 0 : stage_random(stage, -FULL_TURN, FULL_TURN);
    act_add_effect(act, (SpriteEffect){stage_tween(stage, stage->motion.fall_ms), SPRITE_EFFECT_SINK, at,
                                       vec_raised(act->to, -0.2f), PAINT_WHITE, look.size, look.sprite, .spin = spin,
                                       .flip = look.flip});
    act->puppet->absent = true;
    stage_stay_busy(stage, stage->moment + stage_seconds(stage, stage->motion.fall_ms) / 2);
}

void perform_died(const Act *act) {
    ViewStage *stage = act->stage;
    const MotionDef *motion = &stage->motion;
    if (ends_the_game(act->event->who)) {
        act_sound(act, "knight-die", 1);
        stage_jolt(stage, 1);
        act_spray(act, PARTICLE_SHARD, 2 * motion->shards, PAINT_STEEL, 1.5f);
        act_mark(act, SPRITE_EFFECT_RING, motion->ceremony_ms, PAINT_DANGER, 2.5f);
        stage->fall = stage_tween(stage, motion->ceremony_ms);
        stage_stay_busy(stage, stage->moment + 1.5f * stage_seconds(stage, motion->ceremony_ms));
        return;
    }
    if (is_hostile_boss(act)) {
        spectacle_begin(act, SPECTACLE_DEATH, figure_appearance(stage, &(Figure){.puppet = act->puppet}).flip);
        act->puppet->absent = true;
    } else if (has_fallen(act)) {
        fall_in(act);
    } else if (act->puppet->is_crushed) {
        perform_crushed(act);
    } else {
        shatter(act);
    }
}

void perform_appeared(const Act *act) {
    ViewStage *stage = act->stage;
    act->puppet->absent = false;
    act->puppet->entrance = stage_tween(stage, stage->motion.appear_ms);
    if (act->event->who.role != ROLE_ENEMY) return;
    act_kick_dust(act, act->to, 3, 0.5f);
    if (act->event->by.role) act_sound(act, "summon", 0.7f);
    const Entity *enemy = world_entity(stage->world, act->event->who.handle);
    if (is_hostile_boss(act) && enemy && entity_has(enemy, ENTITY_AWAKE))
        spectacle_begin(act, SPECTACLE_ENTRANCE, false);
}

void perform_vanished(const Act *act) {
    if (act->event->who.role == ROLE_ENEMY || act->event->who.role == ROLE_OBSTACLE)
        act_spray(act, PARTICLE_STEAM, 4, PAINT_STEAM, 0.4f);
    bool is_hazard = act->event->who.role == ROLE_HAZARD;
    if (is_hazard && hazard_look(defs_hazard(act->defs, act->event->who.kind), true) == LOOK_TILE) {
        Appearance look = figure_appearance(act->stage, &(Figure){.puppet = act->puppet});
        act_add_effect(act, (SpriteEffect){stage_tween(act->stage, act->stage->motion.death_ms), SPRITE_EFFECT_REMAINS,
                                           act->to, act->to, PAINT_WHITE, look.size, .sprite = look.sprite});
    }
    act->puppet->absent = true;
}

void perform_transformed(const Act *act) {
    act->puppet->actor = act->event->who;
    act->puppet->entrance = stage_tween(act->stage, act->stage->motion.appear_ms);
    act_spray(act, PARTICLE_STEAM, 7, PAINT_STEAM, 0.6f);
    act_sound(act, "summon", 0.8f);
}

void perform_woke(const Act *act) {
    if (is_hostile_boss(act))
        spectacle_begin(act, SPECTACLE_ENTRANCE, false);
    else
        act_raise_emblem(act, NULL, PAINT_GOLD, 0.45f);
}

void perform_wound_up(const Act *act) {
    ViewStage *stage = act->stage;
    puppet_nudge(stage, act->puppet, act->event->to, -stage->motion.bump_reach, 2 * stage->motion.bump_ms);
    if (act->seen)
        act_add_particles(act, (Spray){PARTICLE_STEAM, 5, vec_raised(act->from, 0.4f), PAINT_STEAM, .reach = 0.55f});
    act_sound(act, "windup", 0.8f);
}

void perform_cast(const Act *act) {
    ViewStage *stage = act->stage;
    const AbilityDef *ability = defs_ability(act->defs, act->event->cast.ability);
    /* A phase begins with a roar, and its spectacle has that at its climax. */
    if (stage->spectacle.kind == SPECTACLE_PHASE && strcmp(ability->sound, "boss-roar") == 0) return;
    act_sound(act, ability->sound, 0.8f);
    /* A boss has held his casting pose while he wound up, and now he strikes. */
    if (act->puppet && ability->effect)
        puppet_act(stage, act->puppet, act->is_knight && ability->effect != EFFECT_SLASH ? STANCE_CAST : STANCE_STRIKE);
    if (ability->effect && act->event->who.role == ROLE_ENEMY)
        puppet_nudge(stage, act->puppet, act->event->to, stage->motion.bump_reach, stage->motion.lunge_ms);
    bool heavy = ability->effect == EFFECT_BURST && ability->shape == SHAPE_BLAST;
    if (heavy && act->seen) stage_shake(stage, 0.3f);
}

void perform_buff_applied(const Act *act) {
    const BuffDef *buff = defs_buff(act->defs, act->event->buff_applied.buff);
    if (event_begins_a_phase(act->defs, act->event)) spectacle_begin(act, SPECTACLE_PHASE, false);
    if (!act->is_knight || buff->quiet) return;
    act_spray(act, PARTICLE_GLINT, 5, paint_or(buff->colour, PAINT_CREAM), 0.5f);
    act_sound(act, buff->harmful ? "debuff" : "buff", 0.7f);
}
