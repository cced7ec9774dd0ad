#include "sim/effects/purse.h"

#include "sim/stats/creature.h"

void purse_add(World *world, int32_t amount, Cell from) {
    int32_t before = world->knight.gold, after = int_max(0, int_add(before, amount));
    if (after == before) return;
    world->knight.gold = after;
    creatures_refresh(world);
    Event *event = event_emit(world, EVENT_GOLD_CHANGED, world_knight(world));
    event->from = from;
    event->gold_changed = (GoldChangedEvent){before, after};
}
