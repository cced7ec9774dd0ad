#include "view/perform.h"

#include "view/state.h"

static const float STING_SECONDS = 0.35f;

/* A blow that takes this much of a creature's hp is a heavy one. */
enum { HEAVY_PERCENT = 15 };

/* What each event's function is given. */
typedef struct Scene {
    View *view;
    const Defs *defs;
    const Event *event;
    Puppet *puppet;
    Vec2 from, to;
    bool is_knight;
    bool seen;
} Scene;

static void sound(const Scene *scene, const char *id, float volume) {
    if (scene->seen) cues_sound(scene->view, id, scene->to, volume);
}

static void spray(const Scene *scene, ParticleKind kind, int32_t count, Rgba colour, float reach) {
    if (scene->seen) particles_spray(scene->view, (Spray){kind, count, scene->to, colour, .reach = reach});
}

static void kick_dust(const Scene *scene, Vec2 at, int32_t count, float reach) {
    if (!scene->seen) return;
    const Tile *tile = grid_tile(&scene->view->world->grid, cell_under(at));
    Rgba colour = defs_terrain(scene->defs, tile->terrain)->liquid ? PAINT_WATER : PAINT_DUST;
    particles_spray(scene->view, (Spray){PARTICLE_DUST, count, vec_raised(at, -0.36f), colour, .reach = reach});
}

/* A flourish that stays where the event ends. */
static void mark(const Scene *scene, FlourishKind kind, int32_t milliseconds, Rgba colour, float size) {
    View *view = scene->view;
    flourish_add(view, (Flourish){view_tween(view, milliseconds), kind, scene->to, scene->to, colour, size,
                                  .angle = view_random(view, 0, FULL_TURN)});
}

/* Floats a sprite up from over a head; with none, an exclamation mark. */
static void raise_emblem(const Scene *scene, const char *sprite, Rgba colour, float size) {
    View *view = scene->view;
    Vec2 head = vec_raised(scene->to, 0.45f);
    flourish_add(view, (Flourish){view_tween(view, view->motion.ceremony_ms), FLOURISH_EMBLEM, head,
                                  vec_raised(head, 0.15f + 0.7f * size), colour, size, .sprite = sprite});
}

static void ceremony(const Scene *scene, Rgba colour, float radius) {
    View *view = scene->view;
    int32_t milliseconds = view->motion.ceremony_ms;
    mark(scene, FLOURISH_GLARE, milliseconds, colour, radius);
    mark(scene, FLOURISH_RING, milliseconds / 2, colour, radius);
    mark(scene, FLOURISH_RAYS, milliseconds * 3 / 2, colour, radius * 1.2f);
    spray(scene, PARTICLE_GLINT, (int32_t)(8 * radius), colour, radius * 0.8f);
    view_stay_busy(view, view->moment + 0.7f * view_seconds(view, milliseconds));
}

static void blink(const Scene *scene, Vec2 at) {
    View *view = scene->view;
    flourish_add(
        view, (Flourish){view_tween(view, view->motion.effect_ms), FLOURISH_RING, at, at, PAINT_PORTAL, .size = 0.8f});
    if (fog_shows(view, cell_under(at)))
        particles_spray(view, (Spray){PARTICLE_GLINT, 7, at, PAINT_PORTAL, .reach = 0.6f});
}

static void on_moved(const Scene *scene) {
    View *view = scene->view;
    Motion motion = (Motion)scene->event->detail;
    bool was_charging = scene->puppet->motion == MOTION_CHARGE;
    puppet_travel(view, scene->puppet, scene->event->to, motion);
    view_stay_busy(view, tween_end(scene->puppet->travel));
    if (motion == MOTION_STEP && scene->is_knight) {
        sound(scene, "step", 0.6f);
        kick_dust(scene, scene->from, 2, 0.22f);
    } else if (motion == MOTION_CHARGE) {
        if (!was_charging) sound(scene, "charge", 1);
        kick_dust(scene, scene->from, 3, 0.45f);
        if (scene->seen)
            particles_spray(view,
                            (Spray){PARTICLE_STEAM, 2, vec_raised(scene->from, 0.5f), PAINT_STEAM, .reach = 0.3f});
    } else if (motion == MOTION_LEAP) {
        sound(scene, "leap", scene->is_knight ? 1 : 0.5f);
        kick_dust(scene, scene->from, 4, 0.4f);
        view->moment = tween_end(scene->puppet->travel);
        kick_dust(scene, scene->to, 8, 0.7f);
    } else if (motion == MOTION_PUSHED) {
        kick_dust(scene, scene->from, 1, 0.3f);
    } else if (motion == MOTION_TELEPORT) {
        sound(scene, "teleport", 0.8f);
        blink(scene, scene->from);
        blink(scene, scene->to);
        scene->puppet->entrance = view_tween(view, view->motion.appear_ms);
    }
}

static void on_refused(const Scene *scene) {
    View *view = scene->view;
    Cell ahead = scene->event->to;
    if (cell_equal(scene->event->from, ahead)) return;
    puppet_nudge(view, scene->puppet, ahead, view->motion.bump_reach, view->motion.bump_ms);
    const Grid *grid = &view->world->grid;
    if (grid_is(grid, ahead, TILE_WALL) || grid_holds(grid, ahead, ROLE_OBSTACLE)) sound(scene, "bump", 0.6f);
}

static void on_struck(const Scene *scene) {
    View *view = scene->view;
    const MotionDef *motion = &view->motion;
    bool tramples = scene->event->detail == HIT_TRAMPLE;
    puppet_nudge(view, scene->puppet, scene->event->to, motion->lunge_reach,
                 tramples ? motion->trample_ms : motion->lunge_ms);
    if (tramples && scene->seen) {
        sound(scene, "trample", 1);
        kick_dust(scene, scene->to, 6, 0.8f);
        cues_jolt(view, 0.45f);
    }
    if (!scene->is_knight) return;
    sound(scene, "slash", 0.5f);
    Vec2 at = vec_add(scene->to, vec_scale(vec_heading(scene->to, scene->from), 0.25f));
    flourish_add(view,
                 (Flourish){view_tween(view, motion->lunge_ms * 5 / 4), FLOURISH_SLASH, at, at, PAINT_GOLD, 1.25f,
                            .angle = vec_angle(scene->from, scene->to), .spin = view->world->turn % 2 ? 1.3f : -1.3f});
}

static void on_missed(const Scene *scene) {
    View *view = scene->view;
    Cell aside = cell_step(scene->puppet->cell, DIRECTION_NORTH);
    puppet_nudge(view, scene->puppet, aside, view->motion.lunge_reach / 2, view->motion.lunge_ms);
    sound(scene, "miss", 0.8f);
    if (scene->seen) numbers_add(view, NUMBER_BLUNTED, scene->to, 0);
}

static void wound_our_side(const Scene *scene) {
    View *view = scene->view;
    const Entity *victim = world_entity(view->world, scene->event->who.handle);
    float share = (float)scene->event->amount / (float)int_max(victim ? victim->status.max_hp : 1, 1);
    numbers_add(view, NUMBER_TAKEN, scene->to, scene->event->amount);
    sound(scene, share * 100 >= HEAVY_PERCENT ? "hit-heavy" : "hurt", 0.9f);
    cues_jolt(view, float_clamp(0.25f + 3 * share, 0, 1));
    if (scene->is_knight) view->gauges.sting = (Tween){view->moment, STING_SECONDS};
}

static void on_damaged(const Scene *scene) {
    View *view = scene->view;
    const Event *event = scene->event;
    scene->puppet->hp_to_come -= event->after - event->before;
    Vec2 away = vec_heading(scene->from, scene->to);
    scene->puppet->recoil = vec_scale(away, view_flair(view, view->motion.recoil_reach));
    if (event->amount > 0) scene->puppet->hurt = view_tween(view, view->motion.flash_ms);
    if (event->who.role != ROLE_ENEMY) {
        if (event->amount > 0) wound_our_side(scene);
        return;
    }
    if (!scene->seen) return;
    bool critical = event->detail & HIT_CRITICAL, blunted = event->detail & HIT_SHIELDED || event->amount == 0;
    numbers_add(view, critical ? NUMBER_CRITICAL : blunted ? NUMBER_BLUNTED : NUMBER_DEALT, scene->to, event->amount);
    sound(scene, critical ? "crit" : blunted ? "block" : "hit", event->detail & HIT_BLOW ? 1 : 0.6f);
    if (critical) mark(scene, FLOURISH_STAR, view->motion.flash_ms, PAINT_GOLD, 1.3f);
    if (event->detail & HIT_BLOW && event->by.role == ROLE_KNIGHT) cues_jolt(view, critical ? 0.4f : 0.14f);
    particles_spray(view, (Spray){PARTICLE_SPARK, event->detail ? 4 : 1, scene->to, blunted ? PAINT_STEEL : PAINT_GOLD,
                                  0.55f, vec_scale(away, 0.45f)});
}

static void on_healed(const Scene *scene) {
    int32_t gained = scene->event->after - scene->event->before;
    scene->puppet->hp_to_come -= gained;
    /* Regeneration comes a point at a time, and would never be off the screen. */
    if (gained <= 1 || !scene->seen) return;
    numbers_add(scene->view, NUMBER_HEALED, scene->to, gained);
    spray(scene, PARTICLE_GLINT, 6, PAINT_HEALING, 0.5f);
    sound(scene, "heal", scene->is_knight ? 0.9f : 0.4f);
}

static void leave_ghost(const Scene *scene, int32_t milliseconds) {
    View *view = scene->view;
    Vec2 away = vec_scale(vec_heading(scene->from, scene->to), 2 * view_flair(view, view->motion.recoil_reach));
    Portrayal look = figures_portray(view, &(Figure){.puppet = scene->puppet});
    Vec2 at = vec_raised(puppet_pose(view, scene->puppet).place, figures_rise(look.size));
    flourish_add(view, (Flourish){view_tween(view, milliseconds), FLOURISH_GHOST, at, vec_add(at, away), PAINT_WHITE,
                                  look.size, look.sprite, .spin = away.x, .flip = look.flip});
    scene->puppet->absent = true;
}

static void on_died(const Scene *scene) {
    View *view = scene->view;
    const MotionDef *motion = &view->motion;
    if (scene->event->who.role != ROLE_ENEMY) {
        sound(scene, "knight-die", 1);
        cues_jolt(view, 1);
        spray(scene, PARTICLE_SHARD, 2 * motion->shards, PAINT_STEEL, 1.5f);
        mark(scene, FLOURISH_RING, motion->ceremony_ms, PAINT_DANGER, 2.5f);
        view->fall = view_tween(view, motion->ceremony_ms);
        view_stay_busy(view, view->moment + 1.5f * view_seconds(view, motion->ceremony_ms));
        return;
    }
    const EnemyDef *kind = defs_enemy(scene->defs, scene->event->who.kind);
    bool boss = kind->perks.traits & trait_bit(TRAIT_BOSS);
    int32_t scale = boss ? 4 : 1;
    leave_ghost(scene, motion->death_ms * scale);
    view_stay_busy(view, view->moment + view_seconds(view, motion->death_ms * scale) / 2);
    spray(scene, PARTICLE_SHARD, motion->shards * scale, paint_or(kind->colour, PAINT_STEEL), boss ? 2.6f : 0.95f);
    spray(scene, PARTICLE_COG, motion->shards * scale * scale / 6, PAINT_WHITE, boss ? 2.6f : 0.9f);
    spray(scene, PARTICLE_STEAM, scale * scale, PAINT_STEAM, 0.3f * (float)scale);
    sound(scene, boss ? "boss-die" : "enemy-die", 0.9f);
    if (!boss) return;
    ceremony(scene, PAINT_GOLD, 4);
    cues_jolt(view, 1);
}

static void on_appeared(const Scene *scene) {
    View *view = scene->view;
    scene->puppet->absent = false;
    scene->puppet->entrance = view_tween(view, view->motion.appear_ms);
    if (scene->event->who.role != ROLE_ENEMY) return;
    kick_dust(scene, scene->to, 3, 0.5f);
    if (scene->event->by.role) sound(scene, "summon", 0.7f);
}

static void on_vanished(const Scene *scene) {
    if (scene->event->who.role == ROLE_ENEMY || scene->event->who.role == ROLE_OBSTACLE)
        spray(scene, PARTICLE_STEAM, 4, PAINT_STEAM, 0.4f);
    if (scene->event->who.role == ROLE_HAZARD) {
        Portrayal look = figures_portray(scene->view, &(Figure){.puppet = scene->puppet});
        flourish_add(scene->view, (Flourish){view_tween(scene->view, scene->view->motion.death_ms), FLOURISH_REMAINS,
                                             scene->to, scene->to, PAINT_WHITE, look.size, .sprite = look.sprite});
    }
    scene->puppet->absent = true;
}

static void on_transformed(const Scene *scene) {
    scene->puppet->actor = scene->event->who;
    scene->puppet->entrance = view_tween(scene->view, scene->view->motion.appear_ms);
    spray(scene, PARTICLE_STEAM, 7, PAINT_STEAM, 0.6f);
    sound(scene, "summon", 0.8f);
}

static void on_woke(const Scene *scene) {
    raise_emblem(scene, NULL, PAINT_GOLD, 0.45f);
    if (!(defs_enemy(scene->defs, scene->event->who.kind)->perks.traits & trait_bit(TRAIT_BOSS))) return;
    cues_sound(scene->view, "boss-roar", scene->to, 1);
    mark(scene, FLOURISH_RING, scene->view->motion.ceremony_ms, PAINT_DANGER, 4);
    cues_jolt(scene->view, 0.8f);
}

static void on_wound_up(const Scene *scene) {
    View *view = scene->view;
    puppet_nudge(view, scene->puppet, scene->event->to, -view->motion.bump_reach, 2 * view->motion.bump_ms);
    if (scene->seen)
        particles_spray(view, (Spray){PARTICLE_STEAM, 5, vec_raised(scene->from, 0.4f), PAINT_STEAM, .reach = 0.55f});
    sound(scene, "windup", 0.8f);
}

static void on_cast(const Scene *scene) {
    View *view = scene->view;
    const AbilityDef *ability = defs_ability(scene->defs, scene->event->ref);
    sound(scene, ability->sound, 0.8f);
    if (ability->effect && scene->event->who.role == ROLE_ENEMY)
        puppet_nudge(view, scene->puppet, scene->event->to, view->motion.bump_reach, view->motion.lunge_ms);
    bool heavy = ability->effect == EFFECT_BURST && ability->shape == SHAPE_BLAST;
    if (heavy && scene->seen) camera_shake(view, 0.3f);
}

static void on_buff_applied(const Scene *scene) {
    const BuffDef *buff = defs_buff(scene->defs, scene->event->ref);
    if (!scene->is_knight) return;
    spray(scene, PARTICLE_GLINT, 5, paint_or(buff->colour, PAINT_CREAM), 0.5f);
    sound(scene, buff->harmful ? "debuff" : "buff", 0.7f);
}

static void on_crystal_collected(const Scene *scene) {
    scene->puppet->absent = true;
    crystals_launch(scene->view, scene->event);
}

static void on_chest_opened(const Scene *scene) {
    View *view = scene->view;
    flourish_add(view, (Flourish){view_tween(view, 2 * view->motion.ceremony_ms), FLOURISH_REMAINS, scene->to,
                                  scene->to, PAINT_WHITE, 1, .sprite = "props/chest-open"});
    ceremony(scene, PAINT_GOLD, 1.6f);
    sound(scene, "chest", 1);
    cues_jolt(view, 0.2f);
}

/* An item is held up over its new owner's head. Several from a chest fan out. */
static void on_item_taken(const Scene *scene) {
    View *view = scene->view;
    float aside = vec_distance(scene->from, scene->to) > 0 ? view_random(view, -0.7f, 0.7f) : 0;
    flourish_add(view, (Flourish){view_tween(view, view->motion.ceremony_ms), FLOURISH_EMBLEM, scene->from,
                                  (Vec2){scene->to.x + aside, scene->to.y - 1}, PAINT_WHITE, 0.75f,
                                  .sprite = item_face(view->world, scene->event->who.kind).sprite});
    sound(scene, scene->event->type == EVENT_STOLEN ? "steal" : "pickup", 0.9f);
}

static void on_dropped(const Scene *scene) {
    scene->puppet->absent = false;
    kick_dust(scene, scene->to, 3, 0.35f);
    sound(scene, vec_distance(scene->from, scene->to) > 0 ? "land" : "drop", 0.7f);
}

static void on_zapped(const Scene *scene) {
    cues_sound(scene->view, scene->event->ref ? "zap" : "fizzle", scene->from, 0.9f);
}

static void on_consumed(const Scene *scene) {
    CommandType how = (CommandType)scene->event->detail;
    if (how != COMMAND_THROW) {
        raise_emblem(scene, item_face(scene->view->world, scene->event->who.kind).sprite, PAINT_WHITE, 0.75f);
        sound(scene, how == COMMAND_EAT ? "eat" : how == COMMAND_DRINK ? "drink" : "read", 1);
    } else if (defs_item(scene->defs, scene->event->who.kind)->category == CATEGORY_POTION) {
        spray(scene, PARTICLE_SHARD, scene->view->motion.shards, PAINT_WATER, 1);
        sound(scene, "shatter", 1);
    }
}

static void on_identified(const Scene *scene) {
    particles_spray(scene->view,
                    (Spray){PARTICLE_GLINT, 6, puppet_knight_place(scene->view), PAINT_GOLD, .reach = 0.6f});
}

static void on_lit(const Scene *scene) {
    mark(scene, FLOURISH_GLARE, scene->view->motion.ceremony_ms, PAINT_LAMP,
         (float)int_min(scene->event->amount, RANGE_LIMIT));
}

static void on_level_gained(const Scene *scene) {
    scene->view->gauges.levels_to_come--;
    ceremony(scene, PAINT_GOLD, 2.8f);
    spray(scene, PARTICLE_SPARK, 16, PAINT_CRYSTAL, 2.6f);
    sound(scene, "level-up", 1);
    cues_jolt(scene->view, 0.3f);
}

static void on_gift_gained(const Scene *scene) {
    bool evolved = scene->event->type == EVENT_GIFT_EVOLVED;
    ceremony(scene, PAINT_GOLD, evolved ? 4.5f : 1.4f);
    raise_emblem(scene, defs_gift(scene->defs, scene->event->ref)->head.sprite, PAINT_WHITE, evolved ? 1.5f : 0.9f);
    sound(scene, evolved ? "evolve" : "gift-chosen", 1);
    if (evolved) cues_jolt(scene->view, 0.7f);
}

static void on_portal_opened(const Scene *scene) {
    if (scene->seen) ceremony(scene, PAINT_PORTAL, 2.5f);
}

/* An event has a function, or a sound that is heard wherever it happens, or both. */
static const struct {
    void (*perform)(const Scene *scene);
    const char *sound;
} EVENTS[EVENT_TYPE_COUNT] = {
    [EVENT_MOVED] = {on_moved, NULL},
    [EVENT_REFUSED] = {on_refused, NULL},
    [EVENT_STRUCK] = {on_struck, NULL},
    [EVENT_MISSED] = {on_missed, NULL},
    [EVENT_DAMAGED] = {on_damaged, NULL},
    [EVENT_HEALED] = {on_healed, NULL},
    [EVENT_DIED] = {on_died, NULL},
    [EVENT_APPEARED] = {on_appeared, NULL},
    [EVENT_VANISHED] = {on_vanished, NULL},
    [EVENT_TRANSFORMED] = {on_transformed, NULL},
    [EVENT_WOKE] = {on_woke, NULL},
    [EVENT_WOUND_UP] = {on_wound_up, NULL},
    [EVENT_CAST] = {on_cast, NULL},
    [EVENT_BUFF_APPLIED] = {on_buff_applied, NULL},
    [EVENT_CRYSTAL_COLLECTED] = {on_crystal_collected, NULL},
    [EVENT_CHEST_OPENED] = {on_chest_opened, NULL},
    [EVENT_PICKED_UP] = {on_item_taken, NULL},
    [EVENT_DROPPED] = {on_dropped, NULL},
    [EVENT_THROWN] = {NULL, "throw"},
    [EVENT_ZAPPED] = {on_zapped, NULL},
    [EVENT_CONSUMED] = {on_consumed, NULL},
    [EVENT_EQUIPPED] = {NULL, "equip"},
    [EVENT_UNEQUIPPED] = {NULL, "equip"},
    [EVENT_IDENTIFIED] = {on_identified, NULL},
    [EVENT_STOLEN] = {on_item_taken, NULL},
    [EVENT_LIT] = {on_lit, NULL},
    [EVENT_LEVEL_GAINED] = {on_level_gained, NULL},
    [EVENT_GIFT_GAINED] = {on_gift_gained, NULL},
    [EVENT_GIFT_EVOLVED] = {on_gift_gained, NULL},
    [EVENT_WAVE] = {NULL, "wave"},
    [EVENT_PORTAL_OPENED] = {on_portal_opened, "portal-open"},
    [EVENT_DIALOGUE_STARTED] = {NULL, "dialogue"},
};

void perform_event(View *view, const Event *event, Puppet *puppet) {
    Scene scene = {view,
                   view->world->defs,
                   event,
                   puppet,
                   cell_centre(event->from),
                   cell_centre(event->to),
                   event->who.role == ROLE_KNIGHT,
                   fog_shows(view, event->from) || fog_shows(view, event->to)};
    if (event->type == EVENT_DAMAGED || event->type == EVENT_DIED) scene.seen = fog_shows(view, event->to);
    scene.seen |= scene.is_knight;
    cues_sound(view, EVENTS[event->type].sound, puppet_knight_place(view), 1);
    if (EVENTS[event->type].perform) EVENTS[event->type].perform(&scene);
}

void perform_arrival(View *view) {
    const Entity *knight = world_knight(view->world);
    Vec2 at = cell_centre(knight->physics.cell);
    view->arrival = view_tween(view, view->motion.portal_ms);
    puppet_make(view, actor_of(knight), knight->physics.cell)->entrance = view->arrival;
    flourish_add(view, (Flourish){view->arrival, FLOURISH_GHOST, at, at, PAINT_PORTAL, 2.5f, "props/portal-swirl",
                                  .spin = FULL_TURN});
    Scene scene = {.view = view, .to = at, .seen = true};
    ceremony(&scene, PAINT_PORTAL, 3);
    sound(&scene, "travel", 1);
}
