#include "view/stage/puppet.h"

#include "view/state.h"

/* A landing squashes for this share of a hop's time, after it. */
static const float LANDING_SHARE = 0.7f;

Puppet *puppet_find(const View *view, Handle entity) {
    const Puppets *puppets = &view->puppets;
    Puppet *puppet =
        entity.index < arrcount(puppets->by_slot) ? pool_get(&puppets->pool, puppets->by_slot[entity.index]) : NULL;
    return puppet && handle_equal(puppet->actor.handle, entity) ? puppet : NULL;
}

Puppet *puppet_make(View *view, Actor actor, Cell cell) {
    Puppets *puppets = &view->puppets;
    while (arrcount(puppets->by_slot) < int_max(view->world->entities.capacity, actor.handle.index + 1))
        arrput(puppets->by_slot, (Handle){0});
    Handle *handle = &puppets->by_slot[actor.handle.index];
    Puppet *puppet = pool_acquire(&puppets->pool, handle);
    *puppet = (Puppet){.handle = *handle, .actor = actor, .cell = cell, .left = cell, .from = cell_centre(cell)};
    return puppet;
}

float puppet_travel_seconds(const View *view, Motion motion) {
    switch (motion) {
    case MOTION_STEP: return view_seconds(view, view->motion.hop_ms);
    case MOTION_CHARGE: return view_seconds(view, view->motion.charge_ms);
    case MOTION_LEAP: return view_seconds(view, view->motion.leap_ms);
    case MOTION_PUSHED: return view_seconds(view, view->motion.push_ms);
    case MOTION_TELEPORT: break;
    }
    return 0;
}

static Vec2 place_at(const Puppet *puppet, double time) {
    float t = tween_progress(puppet->travel, time);
    if (puppet->motion == MOTION_STEP || puppet->motion == MOTION_PUSHED) t = ease_out(t);
    return t < 1 ? vec_mix(puppet->from, cell_centre(puppet->cell), t) : cell_centre(puppet->cell);
}

static void turn_towards(Puppet *puppet, Cell to) {
    if (to.x != puppet->cell.x) puppet->turned = to.x > puppet->cell.x ? DIRECTION_EAST : DIRECTION_WEST;
}

void puppet_travel(const View *view, Puppet *puppet, Cell to, Motion motion) {
    if (motion != MOTION_PUSHED) turn_towards(puppet, to);
    puppet->from = place_at(puppet, view->moment);
    puppet->left = puppet->cell;
    puppet->cell = to;
    puppet->motion = motion;
    puppet->travel = (Tween){view->moment, puppet_travel_seconds(view, motion)};
}

void puppet_nudge(const View *view, Puppet *puppet, Cell to, int32_t reach, int32_t milliseconds) {
    turn_towards(puppet, to);
    puppet->nudge = view_tween(view, milliseconds);
    puppet->nudge_reach = vec_scale(vec_heading(cell_centre(puppet->cell), cell_centre(to)), view_flair(view, reach));
}

static Tween landing(const View *view, const Puppet *puppet) {
    float seconds = puppet->travel.seconds > 0 ? LANDING_SHARE * view_seconds(view, view->motion.hop_ms) : 0;
    return (Tween){tween_end(puppet->travel), seconds};
}

/* Stretched in the air, squashed on landing, and leaning the way it goes. */
static void pose_travel(const View *view, const Puppet *puppet, Pose *pose) {
    float t = tween_progress(puppet->travel, view->now), squash = view_flair(view, view->motion.squash);
    float eastward = vec_heading(puppet->from, cell_centre(puppet->cell)).x;
    float stretch = -squash * ease_arch(tween_progress(landing(view, puppet), view->now));
    if (puppet->motion == MOTION_STEP || puppet->motion == MOTION_LEAP) {
        int32_t height = puppet->motion == MOTION_STEP ? view->motion.hop_height : view->motion.leap_height;
        pose->lift = view_flair(view, height) * ease_arch(t);
        /* A turned sprite costs several times as much to draw, so the horde hops upright. */
        if (puppet->actor.role == ROLE_KNIGHT) pose->lean = eastward * squash * ease_arch(t);
        stretch += 0.7f * squash * ease_arch(t);
    } else if (t < 1) {
        pose->lean = eastward * squash * 2;
    }
    pose->grow = (Vec2){-stretch, stretch};
}

Pose puppet_pose(const View *view, const Puppet *puppet) {
    Pose pose = {.place = place_at(puppet, view->now)};
    pose_travel(view, puppet, &pose);

    Vec2 nudge = vec_scale(puppet->nudge_reach, ease_jab(tween_progress(puppet->nudge, view->now), NUDGE_PEAK));
    float hurt = tween_progress(puppet->hurt, view->now);
    Vec2 recoil = vec_scale(puppet->recoil, ease_jab(hurt, 0.2f));
    pose.place = vec_add(pose.place, vec_add(nudge, recoil));
    pose.lean += 0.5f * nudge.x + recoil.x;
    pose.flash = 1 - ease_both(ramp(hurt, 0.2f, 1));
    float flinch = view_flair(view, view->motion.squash) * ease_jab(hurt, 0.2f);
    float entrance = tween_progress(puppet->entrance, view->now);
    float size = (view->options.reduced_motion ? entrance : ease_overshoot(entrance)) - 1;
    pose.grow = vec_add(pose.grow, (Vec2){size + flinch, size - flinch});
    return pose;
}

int32_t puppet_hp(const Puppet *puppet, const Entity *entity) {
    return (entity ? entity->status.hp : 0) - (puppet ? puppet->hp_to_come : 0);
}

Vec2 puppet_knight_place(const View *view) {
    const Entity *knight = world_knight(view->world);
    const Puppet *puppet = puppet_find(view, knight->handle);
    return puppet ? place_at(puppet, view->now) : cell_centre(knight->physics.cell);
}

static bool is_still(const View *view, const Puppet *puppet) {
    double end = fmax(tween_end(landing(view, puppet)), tween_end(puppet->nudge));
    return view->now >= fmax(end, fmax(tween_end(puppet->hurt), tween_end(puppet->entrance)));
}

void puppets_tidy(View *view) {
    Pool *pool = &view->puppets.pool;
    for (int32_t slot = 0; slot < pool->end; slot++) {
        Puppet *puppet = pool_slot(pool, slot);
        if (!pool->generations[slot] || puppet->beats > 0) continue;
        const Entity *entity = world_entity(view->world, puppet->actor.handle);

        if (!puppet_is_true(puppet, entity) || puppet->absent || is_still(view, puppet))
            pool_release(pool, puppet->handle);
    }
}
