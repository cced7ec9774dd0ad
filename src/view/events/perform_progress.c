#include "view/events/perform_progress.h"

void perform_crystal_collected(const Act *act) {
    act->puppet->absent = true;
    crystals_launch(&act->effects->crystals, act->stage, act->event);
}

void perform_chest_opened(const Act *act) {
    ViewStage *stage = act->stage;
    act_add_effect(act, (SpriteEffect){stage_tween(stage, 2 * stage->motion.ceremony_ms), SPRITE_EFFECT_REMAINS,
                                       act->to, act->to, PAINT_WHITE, 1, .sprite = "props/chest-open"});
    act_ceremony(act, PAINT_GOLD, 1.6f);
    act_sound(act, "chest", 1);
    stage_jolt(stage, 0.2f);
}

/* An item is held up over its new owner's head. Several from a chest fan out. */
void perform_item_taken(const Act *act) {
    ViewStage *stage = act->stage;
    float aside = vec_distance(act->from, act->to) > 0 ? stage_random(stage, -0.7f, 0.7f) : 0;
    act_add_effect(act, (SpriteEffect){stage_tween(stage, stage->motion.ceremony_ms), SPRITE_EFFECT_EMBLEM, act->from,
                                       (Vec2){act->to.x + aside, act->to.y - 1}, PAINT_WHITE, 0.75f,
                                       .sprite = item_face(stage->world, act->event->who.kind).sprite});
    act_sound(act, act->event->type == EVENT_STOLEN ? "steal" : "pickup", 0.9f);
}

void perform_dropped(const Act *act) {
    act->puppet->absent = false;
    act_kick_dust(act, act->to, 3, 0.35f);
    act_sound(act, vec_distance(act->from, act->to) > 0 ? "land" : "drop", 0.7f);
}

void perform_zapped(const Act *act) {
    stage_sound(act->stage, act->event->zapped.ability ? "zap" : "fizzle", act->from, 0.9f);
}

void perform_consumed(const Act *act) {
    CommandType how = act->event->consumed.how;
    if (how != COMMAND_THROW) {
        act_raise_emblem(act, item_face(act->stage->world, act->event->who.kind).sprite, PAINT_WHITE, 0.75f);
        act_sound(act, command_name((int32_t)how), 1); /* the sounds "eat", "drink" and "read" */
    } else if (defs_item(act->defs, act->event->who.kind)->category == CATEGORY_POTION) {
        act_spray(act, PARTICLE_SHARD, act->stage->motion.shards, PAINT_WATER, 1);
        act_sound(act, "shatter", 1);
    }
}

void perform_identified(const Act *act) {
    act_add_particles(act, (Spray){PARTICLE_GLINT, 6, act->stage->knight_place, PAINT_GOLD, .reach = 0.6f});
}

void perform_lit(const Act *act) {
    act_mark(act, SPRITE_EFFECT_GLARE, act->stage->motion.ceremony_ms, PAINT_LAMP,
             (float)int_min(act->event->lit.radius, RANGE_LIMIT));
}

void perform_level_gained(const Act *act) {
    act->gauges->levels_to_come--;
    act_ceremony(act, PAINT_GOLD, 2.8f);
    act_spray(act, PARTICLE_SPARK, 16, PAINT_CRYSTAL, 2.6f);
    act_sound(act, "level-up", 1);
    stage_jolt(act->stage, 0.3f);
}

void perform_gift_gained(const Act *act) {
    bool evolved = act->event->type == EVENT_GIFT_EVOLVED;
    act_ceremony(act, PAINT_GOLD, evolved ? 4.5f : 1.4f);
    Ref gift = evolved ? act->event->gift_evolved.gift : act->event->gift_gained.gift;
    act_raise_emblem(act, defs_gift(act->defs, gift)->head.sprite, PAINT_WHITE, evolved ? 1.5f : 0.9f);
    act_sound(act, evolved ? "evolve" : "gift-chosen", 1);
    if (evolved) stage_jolt(act->stage, 0.7f);
}

void perform_relic_gained(const Act *act) {
    act_ceremony(act, PAINT_PORTAL, 3);
    act_raise_emblem(act, defs_relic(act->defs, act->event->relic_gained.relic)->head.sprite, PAINT_WHITE, 1.3f);
    act_sound(act, "evolve", 1);
}

void perform_wave_foretold(const Act *act) {
    ViewStage *stage = act->stage;
    const Arrival *coming = stage->world->coming;
    if (act->event->wave_foretold.size) stage_sound(stage, "burrow", stage->knight_place, 1);
    for (int32_t i = 0; i < arrcount(coming); i++)
        if (fog_shows(&stage->fog, coming[i].cell)) act_kick_dust(act, cell_centre(coming[i].cell), 3, 0.45f);
}

/* Its chime climbs a fifth on the way to the end. */
void perform_task_advanced(const Act *act) {
    const TaskAdvancedEvent *task = &act->event->task_advanced;
    if (task->progress == task->needs) return;
    act_mark(act, SPRITE_EFFECT_RING, act->stage->motion.ceremony_ms / 2, PAINT_TASK, 1.8f);
    act_spray(act, PARTICLE_GLINT, 6, PAINT_TASK, 1);
    ViewCue *chime = stage_sound(act->stage, "task-advanced", act->stage->knight_place, 1);
    if (chime) chime->pitch = roundf(7 * (float)task->progress / (float)task->needs);
}

void perform_task_ended(const Act *act) {
    bool done = act->event->task_ended.done;
    if (done) act_ceremony(act, PAINT_TASK, 4);
    act_sound(act, done ? "task-done" : "task-failed", 1);
    stage_jolt(act->stage, 0.4f);
}

void perform_gold_changed(const Act *act) {
    int32_t gain = act->event->gold_changed.after - act->event->gold_changed.before;
    if (gain <= 0) return;
    act_add_number(act, NUMBER_GOLD, gain);
    act_sound(act, "coins", 1);
}

void perform_won(const Act *act) {
    act_ceremony(act, PAINT_GOLD, 5);
    stage_jolt(act->stage, 0.7f);
}

void perform_portal_opened(const Act *act) {
    if (act->seen) act_ceremony(act, PAINT_PORTAL, 2.5f);
}
