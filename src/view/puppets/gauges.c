#include "view/puppets/gauges.h"

enum { TRAIL_LAG_MS = 160, BAR_LAG_MS = 60 };

static const float HP_SETTLED = 0.1f, SHARE_SETTLED = 0.002f;

static int32_t shown_hp(const ViewStage *stage, const Puppets *puppets) {
    const Entity *knight = world_knight(stage->world);
    return puppet_hp(puppet_find(puppets, knight->handle), knight);
}

static int32_t shown_xp(const Gauges *gauges, const ViewStage *stage) {
    return stage->world->knight.xp - gauges->xp_in_flight;
}

static float wanted_share(const Gauges *gauges, const ViewStage *stage) {
    return ramp((float)(shown_xp(gauges, stage) - gauges->level_start), 0, (float)int_max(gauges->level_length, 1));
}

static float settle(float value, float wanted, float share, float near_enough) {
    value = float_mix(value, wanted, share);
    return fabsf(value - wanted) < near_enough ? wanted : value;
}

/* The bar keeps to the old level until its ceremony, and then starts again from empty. */
static void follow_level(Gauges *gauges, const ViewStage *stage) {
    if (gauges->levels_to_come > 0) return;
    int32_t start = stage->world->knight.xp - stage->world->knight.level_xp;
    if (start != gauges->level_start) gauges->level_share = 0;
    gauges->level_start = start;
    gauges->level_length = level_xp_needed(stage->world);
}

void gauges_advance(Gauges *gauges, const ViewStage *stage, const Puppets *puppets, float seconds) {
    follow_level(gauges, stage);
    gauges->level_share = settle(gauges->level_share, wanted_share(gauges, stage),
                                 ease_chase(seconds, stage_seconds(stage, BAR_LAG_MS)), SHARE_SETTLED);
    gauges->hp = shown_hp(stage, puppets);
    float hp = (float)gauges->hp;
    /* The trail holds still just after a wound, so that the loss can be read. */
    float share =
        tween_is_running(gauges->wound, stage->now) ? 0 : ease_chase(seconds, stage_seconds(stage, TRAIL_LAG_MS));
    gauges->hp_trail = float_max(settle(gauges->hp_trail, hp, share, float_max(HP_SETTLED, hp / 10000)), hp);
}

void gauges_snap(Gauges *gauges, const ViewStage *stage, const Puppets *puppets) {
    int32_t hp = shown_hp(stage, puppets);
    *gauges = (Gauges){.hp = hp, .hp_trail = (float)hp};
    follow_level(gauges, stage);
    gauges->level_share = wanted_share(gauges, stage);
}

bool gauges_are_moving(const Gauges *gauges, const ViewStage *stage) {
    return gauges->level_share != wanted_share(gauges, stage) || gauges->hp_trail != (float)gauges->hp ||
           tween_is_running(gauges->wound, stage->now) || tween_is_running(gauges->pulse, stage->now);
}

ViewGauges gauges_read(const Gauges *gauges, const ViewStage *stage) {
    return (ViewGauges){
        .hp = gauges->hp,
        .hp_trail = gauges->hp_trail,
        .level = stage->world->knight.level - gauges->levels_to_come,
        .level_share = gauges->level_share,
        .xp = shown_xp(gauges, stage),
        .xp_pulse = 1 - tween_progress(gauges->pulse, stage->now),
    };
}

float gauges_low_health(const Gauges *gauges, const ViewStage *stage) {
    int32_t low = int_percent(stage->world->knight.stats.of[STAT_MAX_HP], stage->motion.low_health);
    return low > 0 ? 1 - ramp((float)gauges->hp, 0, (float)low) : 0;
}
