#include "sim/progress/levels.h"

#include "sim/effects/cast.h"
#include "sim/effects/triggers.h"
#include "sim/stats/creature.h"

enum { MOST_LEARNING = 90, LEVEL_LIMIT = 9999 };

int32_t level_xp_needed(const World *world) {
    int32_t xp = formula_expect(&world_mode(world)->level_xp, &(Scope){.world = world});
    return int_max(
        1, int_percent(xp, 100 - int_clamp(world->knight.stats.of[STAT_LEARNING], -MOST_LEARNING, MOST_LEARNING)));
}

void levels_gain(World *world) {
    Knight *knight = &world->knight;
    while (world_mode(world)->level_ups && knight->level < LEVEL_LIMIT && knight->level_xp >= level_xp_needed(world)) {
        knight->level_xp -= level_xp_needed(world);
        knight->level++;
        knight->picks++;
        creatures_refresh(world);
        event_emit(world, EVENT_LEVEL_GAINED, world_knight(world))->level_gained.level = knight->level;
        cast_apply_to(cast_from(world, world_knight(world)), world_mode(world)->on_level_up, world_knight(world));
        triggers_fire(world, world_knight(world), TRIGGER_LEVEL, NULL, 0);
    }
}
