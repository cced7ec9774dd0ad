#include "view/puppets/puppet.h"

/* A landing squashes for this share of a hop's time, after it. */
static const float LANDING_SHARE = 0.7f;

/* A slide takes no longer than one of this many cells. */
static const float LONGEST_SLIDE = 9;

Puppet *puppet_find(const Puppets *puppets, Handle entity) {
    if (entity.index >= arrcount(puppets->by_slot)) return NULL;
    Puppet *puppet = pool_get(&puppets->pool, puppets->by_slot[entity.index]);
    /* The slot may have passed to a newer entity. */
    return puppet && handle_equal(puppet->actor.handle, entity) ? puppet : NULL;
}

Puppet *puppet_make(Puppets *puppets, const ViewStage *stage, Actor actor, Cell cell) {
    while (arrcount(puppets->by_slot) < int_max(stage->world->entities.capacity, actor.handle.index + 1))
        arrput(puppets->by_slot, (Handle){0});
    Handle *handle = &puppets->by_slot[actor.handle.index];
    Puppet *puppet = pool_acquire(&puppets->pool, handle);
    *puppet = (Puppet){.handle = *handle, .actor = actor, .cell = cell, .left = cell, .from = cell_centre(cell)};
    return puppet;
}

float puppet_travel_seconds(const ViewStage *stage, Motion motion, Cell from, Cell to) {
    switch (motion) {
    case MOTION_STEP: return stage_seconds(stage, stage->motion.hop_ms);
    case MOTION_CHARGE: return stage_seconds(stage, stage->motion.charge_ms);
    case MOTION_THROWN_CLEAR:
    case MOTION_LEAP: return stage_seconds(stage, stage->motion.leap_ms);
    case MOTION_SLID:
        return stage_seconds(stage, stage->motion.slide_ms) *
               float_min(1 + vec_distance(cell_centre(from), cell_centre(to)), LONGEST_SLIDE);
    case MOTION_CARRIED: return stage_seconds(stage, stage->motion.carry_ms);
    case MOTION_PUSHED: return stage_seconds(stage, stage->motion.push_ms);
    case MOTION_TELEPORT: break;
    }
    return 0;
}

static Vec2 place_at(const Puppet *puppet, double time) {
    float t = tween_progress(puppet->travel, time);
    if (puppet->motion == MOTION_STEP || puppet->motion == MOTION_PUSHED) t = ease_out(t);
    if (puppet->motion == MOTION_CARRIED) t = ease_both(t);
    return t < 1 ? vec_mix(puppet->from, cell_centre(puppet->cell), t) : cell_centre(puppet->cell);
}

static void turn_towards(Puppet *puppet, Cell to) {
    if (to.x != puppet->cell.x) puppet->turned = to.x > puppet->cell.x ? DIRECTION_EAST : DIRECTION_WEST;
}

void puppet_travel(ViewStage *stage, Puppet *puppet, Cell to, Motion motion) {
    if (!motion_is_forced(motion) || motion == MOTION_TELEPORT) turn_towards(puppet, to);
    puppet->from = place_at(puppet, stage->moment);
    puppet->left = puppet->cell;
    puppet->cell = to;
    puppet->motion = motion;
    puppet->travel = (Tween){stage->moment, puppet_travel_seconds(stage, motion, puppet->left, to)};
    if (puppet->actor.role == ROLE_KNIGHT) stage->knight_place = place_at(puppet, stage->now);
}

void puppet_nudge(const ViewStage *stage, Puppet *puppet, Cell to, int32_t reach, int32_t milliseconds) {
    turn_towards(puppet, to);
    puppet->nudge = stage_tween(stage, milliseconds);
    puppet->nudge_reach =
        vec_scale(vec_heading(cell_centre(puppet->cell), cell_centre(to)), stage_amplitude(stage, reach));
}

void puppet_act(const ViewStage *stage, Puppet *puppet, Stance stance) {
    if (puppet->actor.role != ROLE_KNIGHT && !actor_is_boss(stage->world->defs, puppet->actor)) return;
    if (stance < puppet->stance && tween_is_running(puppet->acting, stage->moment)) return;
    puppet->stance = stance;
    puppet->acting = stage_tween(stage, stage->motion.pose_ms);
}

static Tween landing(const ViewStage *stage, const Puppet *puppet) {
    float seconds = puppet->travel.seconds > 0 ? LANDING_SHARE * stage_seconds(stage, stage->motion.hop_ms) : 0;
    return (Tween){tween_end(puppet->travel), seconds};
}

/* Stretched in the air, squashed on landing, and leaning the way it goes. */
static void pose_travel(const ViewStage *stage, const Puppet *puppet, Pose *pose) {
    float t = tween_progress(puppet->travel, stage->now), squash = stage_amplitude(stage, stage->motion.squash);
    float eastward = vec_heading(puppet->from, cell_centre(puppet->cell)).x;
    float stretch = -squash * ease_arch(tween_progress(landing(stage, puppet), stage->now));
    if (puppet->motion == MOTION_STEP || puppet->motion == MOTION_LEAP) {
        int32_t height = puppet->motion == MOTION_STEP ? stage->motion.hop_height : stage->motion.leap_height;
        pose->lift = stage_amplitude(stage, height) * ease_arch(t);
        /* A turned sprite costs several times as much to draw, so the horde hops upright. */
        if (puppet->actor.role == ROLE_KNIGHT) pose->lean = eastward * squash * ease_arch(t);
        stretch += 0.7f * squash * ease_arch(t);
    } else if (puppet->motion == MOTION_THROWN_CLEAR) {
        pose->lift = stage_amplitude(stage, stage->motion.leap_height) * ease_arch(t);
        if (squash > 0 && t < 1) pose->lean = (eastward < 0 ? -FULL_TURN : FULL_TURN) * ease_both(t);
    } else if (puppet->motion == MOTION_SLID) {
        /* The feet go first, and the rest wobbles after them. */
        if (t < 1) pose->lean = squash * (sinf(2 * FULL_TURN * t) - 2 * eastward * ease_arch(t));
    } else if (puppet->motion == MOTION_CARRIED) {
        stretch = 0;
    } else if (t < 1) {
        pose->lean = eastward * squash * 2;
    }
    pose->grow = (Vec2){-stretch, stretch};
}

Pose puppet_pose(const ViewStage *stage, const Puppet *puppet) {
    Pose pose = {.place = place_at(puppet, stage->now)};
    pose_travel(stage, puppet, &pose);

    Vec2 nudge = vec_scale(puppet->nudge_reach, ease_jab(tween_progress(puppet->nudge, stage->now), NUDGE_PEAK));
    float hurt = tween_progress(puppet->hurt, stage->now);
    Vec2 recoil = vec_scale(puppet->recoil, ease_jab(hurt, 0.2f));
    pose.place = vec_add(pose.place, vec_add(nudge, recoil));
    pose.lean += 0.5f * nudge.x + recoil.x;
    pose.flash = puppet->hurt_flash * (1 - ease_both(ramp(hurt, 0.2f, 1)));
    float flinch = stage_amplitude(stage, stage->motion.squash) * ease_jab(hurt, 0.2f);
    float entrance = tween_progress(puppet->entrance, stage->now);
    float size = (stage->options.reduced_motion ? entrance : ease_overshoot(entrance)) - 1;
    pose.grow = vec_add(pose.grow, (Vec2){size + flinch, size - flinch});
    if (tween_is_running(puppet->acting, stage->now)) pose.stance = puppet->stance;
    if (pose.stance == STANCE_CAST) { /* it draws itself up */
        float stretch =
            stage_amplitude(stage, stage->motion.squash) * ease_jab(tween_progress(puppet->acting, stage->now), 0.25f);
        pose.grow = vec_add(pose.grow, (Vec2){-stretch / 4, stretch / 2});
    }
    return pose;
}

int32_t puppet_hp(const Puppet *puppet, const Entity *entity) {
    return (entity ? entity->status.hp : 0) - (puppet ? puppet->hp_to_come : 0);
}

void puppets_locate_knight(const Puppets *puppets, ViewStage *stage) {
    const Entity *knight = world_knight(stage->world);
    const Puppet *puppet = puppet_find(puppets, knight->handle);
    stage->knight_place = puppet ? place_at(puppet, stage->now) : cell_centre(knight->physics.cell);
}

static bool is_still(const ViewStage *stage, const Puppet *puppet) {
    double end = fmax(tween_end(landing(stage, puppet)), tween_end(puppet->nudge));
    end = fmax(end, tween_end(puppet->acting));
    return stage->now >= fmax(end, fmax(tween_end(puppet->hurt), tween_end(puppet->entrance)));
}

void puppets_tidy(Puppets *puppets, const ViewStage *stage) {
    Pool *pool = &puppets->pool;
    for (int32_t slot = 0; slot < pool->end; slot++) {
        Puppet *puppet = pool_slot(pool, slot);
        if (!pool->generations[slot] || puppet->beats > 0) continue;
        const Entity *entity = world_entity(stage->world, puppet->actor.handle);

        if (!puppet_matches(puppet, entity) || puppet->absent || is_still(stage, puppet))
            pool_release(pool, puppet->handle);
    }
}
