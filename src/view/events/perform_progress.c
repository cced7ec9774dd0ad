/* How the knight is seen and heard to get on: finds, the use of items, levels, gifts and portals. */
#include "view/events/act.h"

static void on_crystal_collected(const Act *act) {
    act->puppet->absent = true;
    crystals_launch(act->view, act->event);
}

static void on_chest_opened(const Act *act) {
    View *view = act->view;
    sprite_effect_add(view, (SpriteEffect){view_tween(view, 2 * view->motion.ceremony_ms), SPRITE_EFFECT_REMAINS,
                                           act->to, act->to, PAINT_WHITE, 1, .sprite = "props/chest-open"});
    act_ceremony(act, PAINT_GOLD, 1.6f);
    act_sound(act, "chest", 1);
    cues_jolt(view, 0.2f);
}

/* An item is held up over its new owner's head. Several from a chest fan out. */
static void on_item_taken(const Act *act) {
    View *view = act->view;
    float aside = vec_distance(act->from, act->to) > 0 ? view_random(view, -0.7f, 0.7f) : 0;
    sprite_effect_add(view, (SpriteEffect){view_tween(view, view->motion.ceremony_ms), SPRITE_EFFECT_EMBLEM, act->from,
                                           (Vec2){act->to.x + aside, act->to.y - 1}, PAINT_WHITE, 0.75f,
                                           .sprite = item_face(view->world, act->event->who.kind).sprite});
    act_sound(act, act->event->type == EVENT_STOLEN ? "steal" : "pickup", 0.9f);
}

static void on_dropped(const Act *act) {
    act->puppet->absent = false;
    act_kick_dust(act, act->to, 3, 0.35f);
    act_sound(act, vec_distance(act->from, act->to) > 0 ? "land" : "drop", 0.7f);
}

static void on_zapped(const Act *act) {
    cues_sound(act->view, act->event->zapped.ability ? "zap" : "fizzle", act->from, 0.9f);
}

static void on_consumed(const Act *act) {
    CommandType how = act->event->consumed.how;
    if (how != COMMAND_THROW) {
        act_raise_emblem(act, item_face(act->view->world, act->event->who.kind).sprite, PAINT_WHITE, 0.75f);
        act_sound(act, how == COMMAND_EAT ? "eat" : how == COMMAND_DRINK ? "drink" : "read", 1);
    } else if (defs_item(act->defs, act->event->who.kind)->category == CATEGORY_POTION) {
        act_spray(act, PARTICLE_SHARD, act->view->motion.shards, PAINT_WATER, 1);
        act_sound(act, "shatter", 1);
    }
}

static void on_identified(const Act *act) {
    particles_spray(act->view, (Spray){PARTICLE_GLINT, 6, puppet_knight_place(act->view), PAINT_GOLD, .reach = 0.6f});
}

static void on_lit(const Act *act) {
    act_mark(act, SPRITE_EFFECT_GLARE, act->view->motion.ceremony_ms, PAINT_LAMP,
             (float)int_min(act->event->lit.radius, RANGE_LIMIT));
}

static void on_level_gained(const Act *act) {
    act->view->gauges.levels_to_come--;
    act_ceremony(act, PAINT_GOLD, 2.8f);
    act_spray(act, PARTICLE_SPARK, 16, PAINT_CRYSTAL, 2.6f);
    act_sound(act, "level-up", 1);
    cues_jolt(act->view, 0.3f);
}

static void on_gift_gained(const Act *act) {
    bool evolved = act->event->type == EVENT_GIFT_EVOLVED;
    act_ceremony(act, PAINT_GOLD, evolved ? 4.5f : 1.4f);
    Ref gift = evolved ? act->event->gift_evolved.gift : act->event->gift_gained.gift;
    act_raise_emblem(act, defs_gift(act->defs, gift)->head.sprite, PAINT_WHITE, evolved ? 1.5f : 0.9f);
    act_sound(act, evolved ? "evolve" : "gift-chosen", 1);
    if (evolved) cues_jolt(act->view, 0.7f);
}

static void on_portal_opened(const Act *act) {
    if (act->seen) act_ceremony(act, PAINT_PORTAL, 2.5f);
}

const Performance PROGRESS_PERFORMANCES[EVENT_TYPE_COUNT] = {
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
