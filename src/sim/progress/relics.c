#include "sim/progress/relics.h"

#include "sim/conditions/condition.h"
#include "sim/effects/cast.h"
#include "sim/stats/creature.h"

bool relic_is_held(const World *world, Ref relic) {
    for (int32_t i = 0; i < arrcount(world->knight.relics); i++)
        if (world->knight.relics[i] == relic) return true;
    return false;
}

int32_t relic_weight(const World *world, Ref relic) {
    if (!world_is_open(world, TABLE_RELIC, relic)) return 0;
    const RelicDef *def = defs_relic(world->defs, relic);
    const Entity *knight = world_knight(world);
    Query query = {{.world = world, .source = knight, .target = knight}, .subject = knight};
    return !relic_is_held(world, relic) && conditions_hold(&query, def->when) ? def->weight : 0;
}

void relic_grant(World *world, Ref relic) {
    if (relic_is_held(world, relic)) return;
    Entity *knight = world_knight(world);
    arrput(world->knight.relics, relic);
    event_emit(world, EVENT_RELIC_GAINED, knight)->relic_gained.relic = relic;
    knight_take_perks(world);
    cast_apply_to(cast_from(world, knight), defs_relic(world->defs, relic)->on_gain, knight);
}
