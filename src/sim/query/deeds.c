#include "sim/query/deeds.h"

#include "sim/conditions/condition.h"

static bool is_friend(const Defs *defs, Actor actor) {
    return actor.role == ROLE_ENEMY && defs_enemy(defs, actor.kind)->side == SIDE_KNIGHT;
}

static bool is_wanted(Ref wanted, Ref given) {
    return !wanted || wanted == given;
}

static bool victim_fits(const Defs *defs, const DeedDef *deed, Actor victim) {
    if (victim.role != ROLE_ENEMY || is_friend(defs, victim)) return false;
    if (deed->trait && !(defs_enemy(defs, victim.kind)->perks.traits & trait_bit(deed->trait))) return false;
    return is_wanted(deed->enemy, victim.kind) && (!deed->elite || victim.affix);
}

static bool means_fit(const Defs *defs, const DeedDef *deed, const Event *event) {
    const DamagedEvent *hit = &event->damaged;
    if (deed->trample && hit->hit != HIT_TRAMPLE) return false;
    if (deed->by_friend && !is_friend(defs, event->by)) return false;
    if (deed->category != ANY_CATEGORY &&
        (!hit->credit.item || (int32_t)defs_item(defs, hit->credit.item)->category != deed->category))
        return false;
    return is_wanted(deed->element, hit->element) && is_wanted(deed->terrain, hit->terrain);
}

static bool is_kill(const Defs *defs, const DeedDef *deed, const Event *event) {
    return event->type == EVENT_DAMAGED && event->damaged.hp_before > 0 && event->damaged.hp_after <= 0 &&
           victim_fits(defs, deed, event->who) && means_fit(defs, deed, event);
}

static bool is_ground_change(const DeedDef *deed, const Event *event) {
    return event->type == EVENT_GROUND_CHANGED && is_wanted(deed->element, event->ground_changed.element) &&
           is_wanted(deed->terrain, event->ground_changed.now);
}

static bool is_win(const Event *event) {
    return event->type == EVENT_WON || (event->type == EVENT_PHASE_CHANGED && event->phase_changed.after == PHASE_WON);
}

static bool counts(const Defs *defs, const DeedDef *deed, const Event *event) {
    switch (deed->counts) {
    case DEED_KILLS: return is_kill(defs, deed, event);
    case DEED_FLOORS: return event->type == EVENT_FLOOR_ENTERED;
    case DEED_TASKS:
        return event->type == EVENT_TASK_ENDED && event->task_ended.done &&
               is_wanted(deed->task, event->task_ended.task);
    case DEED_WINS: return is_win(event);
    case DEED_ENDS: return event->type == EVENT_PHASE_CHANGED && phase_info(event->phase_changed.after)->ends_game;
    case DEED_EVOLUTIONS: return event->type == EVENT_GIFT_EVOLVED;
    case DEED_PURCHASES: return event->type == EVENT_BOUGHT;
    case DEED_CHESTS: return event->type == EVENT_CHEST_OPENED;
    case DEED_GROUND: return is_ground_change(deed, event);
    case DEED_VALUE: break;
    }
    return false;
}

int32_t deed_gain(const World *world, const DeedDef *deed) {
    const Entity *knight = world_knight(world);
    Query query = {.scope = {.world = world, .source = knight, .target = knight}, .subject = knight};
    if (!conditions_hold(&query, deed->when)) return 0;
    if (deed->counts == DEED_VALUE) return int_max(formula_expect(&deed->value, &query.scope), 0);
    int32_t gain = 0;
    for (int32_t i = 0; i < arrcount(world->events); i++) gain += counts(world->defs, deed, &world->events[i]);
    return gain;
}
