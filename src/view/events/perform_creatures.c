/* How creatures are seen and heard to move, fight, come and go. */
#include "view/events/act.h"

static const float STING_SECONDS = 0.35f;

/* A blow that takes this much of a creature's hp is a heavy one. */
enum { HEAVY_PERCENT = 15 };

static void blink(const Act *act, Vec2 at) {
    View *view = act->view;
    sprite_effect_add(view, (SpriteEffect){view_tween(view, view->motion.effect_ms), SPRITE_EFFECT_RING, at, at,
                                           PAINT_PORTAL, .size = 0.8f});
    if (fog_shows(view, cell_under(at)))
        particles_spray(view, (Spray){PARTICLE_GLINT, 7, at, PAINT_PORTAL, .reach = 0.6f});
}

static void on_moved(const Act *act) {
    View *view = act->view;
    Motion motion = act->event->moved.motion;
    bool was_charging = act->puppet->motion == MOTION_CHARGE;
    puppet_travel(view, act->puppet, act->event->to, motion);
    view_stay_busy(view, tween_end(act->puppet->travel));
    if (motion == MOTION_STEP && act->is_knight) {
        act_sound(act, "step", 0.6f);
        act_kick_dust(act, act->from, 2, 0.22f);
    } else if (motion == MOTION_CHARGE) {
        if (!was_charging) act_sound(act, "charge", 1);
        act_kick_dust(act, act->from, 3, 0.45f);
        if (act->seen)
            particles_spray(view, (Spray){PARTICLE_STEAM, 2, vec_raised(act->from, 0.5f), PAINT_STEAM, .reach = 0.3f});
    } else if (motion == MOTION_LEAP) {
        act_sound(act, "leap", act->is_knight ? 1 : 0.5f);
        act_kick_dust(act, act->from, 4, 0.4f);
        view->moment = tween_end(act->puppet->travel);
        act_kick_dust(act, act->to, 8, 0.7f);
    } else if (motion == MOTION_PUSHED) {
        act_kick_dust(act, act->from, 1, 0.3f);
    } else if (motion == MOTION_TELEPORT) {
        act_sound(act, "teleport", 0.8f);
        blink(act, act->from);
        blink(act, act->to);
        act->puppet->entrance = view_tween(view, view->motion.appear_ms);
    }
}

static void on_refused(const Act *act) {
    View *view = act->view;
    Cell ahead = act->event->to;
    if (cell_equal(act->event->from, ahead)) return;
    puppet_nudge(view, act->puppet, ahead, view->motion.bump_reach, view->motion.bump_ms);
    const Grid *grid = &view->world->grid;
    if (grid_is(grid, ahead, TILE_WALL) || grid_holds(grid, ahead, ROLE_OBSTACLE)) act_sound(act, "bump", 0.6f);
}

static void on_struck(const Act *act) {
    View *view = act->view;
    const MotionDef *motion = &view->motion;
    bool tramples = act->event->struck.hit == HIT_TRAMPLE;
    puppet_nudge(view, act->puppet, act->event->to, motion->lunge_reach,
                 tramples ? motion->trample_ms : motion->lunge_ms);
    if (tramples && act->seen) {
        act_sound(act, "trample", 1);
        act_kick_dust(act, act->to, 6, 0.8f);
        cues_jolt(view, 0.45f);
    }
    if (!act->is_knight) return;
    act_sound(act, "slash", 0.5f);
    Vec2 at = vec_add(act->to, vec_scale(vec_heading(act->to, act->from), 0.25f));
    sprite_effect_add(view, (SpriteEffect){view_tween(view, motion->lunge_ms * 5 / 4), SPRITE_EFFECT_SLASH, at, at,
                                           PAINT_GOLD, 1.25f, .angle = vec_angle(act->from, act->to),
                                           .spin = view->world->turn % 2 ? 1.3f : -1.3f});
}

static void on_missed(const Act *act) {
    View *view = act->view;
    Cell aside = cell_step(act->puppet->cell, DIRECTION_NORTH);
    puppet_nudge(view, act->puppet, aside, view->motion.lunge_reach / 2, view->motion.lunge_ms);
    act_sound(act, "miss", 0.8f);
    if (act->seen) numbers_add(view, NUMBER_BLUNTED, act->to, 0);
}

static void wound_our_side(const Act *act) {
    View *view = act->view;
    const Entity *victim = world_entity(view->world, act->event->who.handle);
    float share = (float)act->event->damaged.amount / (float)int_max(victim ? victim->status.max_hp : 1, 1);
    numbers_add(view, NUMBER_TAKEN, act->to, act->event->damaged.amount);
    act_sound(act, share * 100 >= HEAVY_PERCENT ? "hit-heavy" : "hurt", 0.9f);
    cues_jolt(view, float_clamp(0.25f + 3 * share, 0, 1));
    if (act->is_knight) view->gauges.sting = (Tween){view->moment, STING_SECONDS};
}

static void on_damaged(const Act *act) {
    View *view = act->view;
    const Event *event = act->event;
    act->puppet->hp_to_come -= event_hp_change(event);
    Vec2 away = vec_heading(act->from, act->to);
    act->puppet->recoil = vec_scale(away, view_flair(view, view->motion.recoil_reach));
    if (event->damaged.amount > 0) act->puppet->hurt = view_tween(view, view->motion.flash_ms);
    if (event->who.role != ROLE_ENEMY) {
        if (event->damaged.amount > 0) wound_our_side(act);
        return;
    }
    if (!act->seen) return;
    bool critical = event->damaged.critical, blunted = event->damaged.shielded || event->damaged.amount == 0;
    numbers_add(view,
                critical  ? NUMBER_CRITICAL
                : blunted ? NUMBER_BLUNTED
                          : NUMBER_DEALT,
                act->to, event->damaged.amount);
    act_sound(act, critical ? "crit" : blunted ? "block" : "hit", event->damaged.hit == HIT_BLOW ? 1 : 0.6f);
    if (critical) act_mark(act, SPRITE_EFFECT_STAR, view->motion.flash_ms, PAINT_GOLD, 1.3f);
    if (event->damaged.hit == HIT_BLOW && event->by.role == ROLE_KNIGHT) cues_jolt(view, critical ? 0.4f : 0.14f);
    particles_spray(view, (Spray){PARTICLE_SPARK,
                                  event->damaged.hit != HIT_PLAIN || critical || event->damaged.shielded ? 4 : 1,
                                  act->to, blunted ? PAINT_STEEL : PAINT_GOLD, 0.55f, vec_scale(away, 0.45f)});
}

static void on_healed(const Act *act) {
    int32_t gained = event_hp_change(act->event);
    act->puppet->hp_to_come -= gained;
    /* Regeneration comes a point at a time, and would never be off the screen. */
    if (gained <= 1 || !act->seen) return;
    numbers_add(act->view, NUMBER_HEALED, act->to, gained);
    act_spray(act, PARTICLE_GLINT, 6, PAINT_HEALING, 0.5f);
    act_sound(act, "heal", act->is_knight ? 0.9f : 0.4f);
}

static void leave_ghost(const Act *act, int32_t milliseconds) {
    View *view = act->view;
    Vec2 away = vec_scale(vec_heading(act->from, act->to), 2 * view_flair(view, view->motion.recoil_reach));
    Portrayal look = figures_portray(view, &(Figure){.puppet = act->puppet});
    Vec2 at = vec_raised(puppet_pose(view, act->puppet).place, figures_rise(look.size));
    sprite_effect_add(view, (SpriteEffect){view_tween(view, milliseconds), SPRITE_EFFECT_GHOST, at, vec_add(at, away),
                                           PAINT_WHITE, look.size, look.sprite, .spin = away.x, .flip = look.flip});
    act->puppet->absent = true;
}

static void on_died(const Act *act) {
    View *view = act->view;
    const MotionDef *motion = &view->motion;
    if (act->event->who.role != ROLE_ENEMY) {
        act_sound(act, "knight-die", 1);
        cues_jolt(view, 1);
        act_spray(act, PARTICLE_SHARD, 2 * motion->shards, PAINT_STEEL, 1.5f);
        act_mark(act, SPRITE_EFFECT_RING, motion->ceremony_ms, PAINT_DANGER, 2.5f);
        view->fall = view_tween(view, motion->ceremony_ms);
        view_stay_busy(view, view->moment + 1.5f * view_seconds(view, motion->ceremony_ms));
        return;
    }
    const EnemyDef *kind = defs_enemy(act->defs, act->event->who.kind);
    bool boss = kind->perks.traits & trait_bit(TRAIT_BOSS);
    int32_t scale = boss ? 4 : 1;
    leave_ghost(act, motion->death_ms * scale);
    view_stay_busy(view, view->moment + view_seconds(view, motion->death_ms * scale) / 2);
    act_spray(act, PARTICLE_SHARD, motion->shards * scale, paint_or(kind->colour, PAINT_STEEL), boss ? 2.6f : 0.95f);
    act_spray(act, PARTICLE_COG, motion->shards * scale * scale / 6, PAINT_WHITE, boss ? 2.6f : 0.9f);
    act_spray(act, PARTICLE_STEAM, scale * scale, PAINT_STEAM, 0.3f * (float)scale);
    act_sound(act, boss ? "boss-die" : "enemy-die", 0.9f);
    if (!boss) return;
    act_ceremony(act, PAINT_GOLD, 4);
    cues_jolt(view, 1);
}

static void on_appeared(const Act *act) {
    View *view = act->view;
    act->puppet->absent = false;
    act->puppet->entrance = view_tween(view, view->motion.appear_ms);
    if (act->event->who.role != ROLE_ENEMY) return;
    act_kick_dust(act, act->to, 3, 0.5f);
    if (act->event->by.role) act_sound(act, "summon", 0.7f);
}

static void on_vanished(const Act *act) {
    if (act->event->who.role == ROLE_ENEMY || act->event->who.role == ROLE_OBSTACLE)
        act_spray(act, PARTICLE_STEAM, 4, PAINT_STEAM, 0.4f);
    if (act->event->who.role == ROLE_HAZARD) {
        Portrayal look = figures_portray(act->view, &(Figure){.puppet = act->puppet});
        sprite_effect_add(act->view,
                          (SpriteEffect){view_tween(act->view, act->view->motion.death_ms), SPRITE_EFFECT_REMAINS,
                                         act->to, act->to, PAINT_WHITE, look.size, .sprite = look.sprite});
    }
    act->puppet->absent = true;
}

static void on_transformed(const Act *act) {
    act->puppet->actor = act->event->who;
    act->puppet->entrance = view_tween(act->view, act->view->motion.appear_ms);
    act_spray(act, PARTICLE_STEAM, 7, PAINT_STEAM, 0.6f);
    act_sound(act, "summon", 0.8f);
}

static void on_woke(const Act *act) {
    act_raise_emblem(act, NULL, PAINT_GOLD, 0.45f);
    if (!(defs_enemy(act->defs, act->event->who.kind)->perks.traits & trait_bit(TRAIT_BOSS))) return;
    cues_sound(act->view, "boss-roar", act->to, 1);
    act_mark(act, SPRITE_EFFECT_RING, act->view->motion.ceremony_ms, PAINT_DANGER, 4);
    cues_jolt(act->view, 0.8f);
}

static void on_wound_up(const Act *act) {
    View *view = act->view;
    puppet_nudge(view, act->puppet, act->event->to, -view->motion.bump_reach, 2 * view->motion.bump_ms);
    if (act->seen)
        particles_spray(view, (Spray){PARTICLE_STEAM, 5, vec_raised(act->from, 0.4f), PAINT_STEAM, .reach = 0.55f});
    act_sound(act, "windup", 0.8f);
}

static void on_cast(const Act *act) {
    View *view = act->view;
    const AbilityDef *ability = defs_ability(act->defs, act->event->wound_up.ability);
    act_sound(act, ability->sound, 0.8f);
    if (ability->effect && act->event->who.role == ROLE_ENEMY)
        puppet_nudge(view, act->puppet, act->event->to, view->motion.bump_reach, view->motion.lunge_ms);
    bool heavy = ability->effect == EFFECT_BURST && ability->shape == SHAPE_BLAST;
    if (heavy && act->seen) camera_shake(view, 0.3f);
}

static void on_buff_applied(const Act *act) {
    const BuffDef *buff = defs_buff(act->defs, act->event->buff_applied.buff);
    if (!act->is_knight) return;
    act_spray(act, PARTICLE_GLINT, 5, paint_or(buff->colour, PAINT_CREAM), 0.5f);
    act_sound(act, buff->harmful ? "debuff" : "buff", 0.7f);
}

const Performance CREATURE_PERFORMANCES[EVENT_TYPE_COUNT] = {
    [EVENT_MOVED] = {on_moved, NULL},       [EVENT_REFUSED] = {on_refused, NULL},
    [EVENT_STRUCK] = {on_struck, NULL},     [EVENT_MISSED] = {on_missed, NULL},
    [EVENT_DAMAGED] = {on_damaged, NULL},   [EVENT_HEALED] = {on_healed, NULL},
    [EVENT_DIED] = {on_died, NULL},         [EVENT_APPEARED] = {on_appeared, NULL},
    [EVENT_VANISHED] = {on_vanished, NULL}, [EVENT_TRANSFORMED] = {on_transformed, NULL},
    [EVENT_WOKE] = {on_woke, NULL},         [EVENT_WOUND_UP] = {on_wound_up, NULL},
    [EVENT_CAST] = {on_cast, NULL},         [EVENT_BUFF_APPLIED] = {on_buff_applied, NULL},
};
