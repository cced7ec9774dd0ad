#include "view/stage/gauges.h"

#include "sim/query/query.h"
#include "view/state.h"

enum { TRAIL_LAG_MS = 160, BAR_LAG_MS = 60 };

static const float HP_SETTLED = 0.1f, SHARE_SETTLED = 0.002f;

static int32_t shown_hp(const View *view) {
    const Entity *knight = world_knight(view->world);
    return puppet_hp(puppet_find(view, knight->handle), knight);
}

static int32_t shown_xp(const View *view) {
    return view->world->knight.xp - view->gauges.xp_in_flight;
}

static float wanted_share(const View *view) {
    const Gauges *gauges = &view->gauges;
    return ramp((float)(shown_xp(view) - gauges->level_start), 0, (float)int_max(gauges->level_length, 1));
}

static float settle(float value, float wanted, float share, float near_enough) {
    value = float_mix(value, wanted, share);
    return fabsf(value - wanted) < near_enough ? wanted : value;
}

/* The bar keeps to the old level until its ceremony, and then starts again from empty. */
static void follow_level(View *view) {
    Gauges *gauges = &view->gauges;
    if (gauges->levels_to_come > 0) return;
    int32_t start = view->world->knight.xp - view->world->knight.level_xp;
    if (start != gauges->level_start) gauges->level_share = 0;
    gauges->level_start = start;
    gauges->level_length = level_xp_needed(view->world);
}

void gauges_advance(View *view, float seconds) {
    Gauges *gauges = &view->gauges;
    follow_level(view);
    gauges->level_share = settle(gauges->level_share, wanted_share(view),
                                 ease_chase(seconds, view_seconds(view, BAR_LAG_MS)), SHARE_SETTLED);
    float hp = (float)shown_hp(view);
    float share =
        tween_is_running(gauges->sting, view->now) ? 0 : ease_chase(seconds, view_seconds(view, TRAIL_LAG_MS));
    gauges->hp_trail = float_max(settle(gauges->hp_trail, hp, share, float_max(HP_SETTLED, hp / 10000)), hp);
}

void gauges_snap(View *view) {
    view->gauges = (Gauges){.hp_trail = (float)shown_hp(view)};
    follow_level(view);
    view->gauges.level_share = wanted_share(view);
}

bool gauges_are_moving(const View *view) {
    const Gauges *gauges = &view->gauges;
    return gauges->level_share != wanted_share(view) || gauges->hp_trail != (float)shown_hp(view) ||
           tween_is_running(gauges->sting, view->now) || tween_is_running(gauges->pulse, view->now);
}

ViewGauges gauges_read(const View *view) {
    return (ViewGauges){
        .hp = shown_hp(view),
        .hp_trail = view->gauges.hp_trail,
        .level = view->world->knight.level - view->gauges.levels_to_come,
        .level_share = view->gauges.level_share,
        .xp = shown_xp(view),
        .xp_pulse = 1 - tween_progress(view->gauges.pulse, view->now),
    };
}

float gauges_peril(const View *view) {
    int32_t low = int_percent(view->world->knight.stats.of[STAT_MAX_HP], view->motion.low_health);
    return low > 0 ? 1 - ramp((float)shown_hp(view), 0, (float)low) : 0;
}
