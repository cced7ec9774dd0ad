#include "bot/tricks.h"

enum { FIXTURE_REACH = 6, FIRST_PHASE_PERCENT = 67 };

/* They shrug off gifts, and either they or the boss stay put. */
bool tricks_is_a_prop(const Outlook *outlook, const Sighting *pile) {
    const Entity *boss = world_entity(outlook->world, pile->top->family.parent);
    return boss && entity_has_trait(boss, TRAIT_BOSS) &&
           creature_stat(outlook->world, pile->top, STAT_GIFT_RESISTANCE) > 0 &&
           (entity_has_trait(boss, TRAIT_ROOTED) || entity_has_trait(pile->top, TRAIT_ROOTED));
}

/* A first phase never needs one. */
bool tricks_may_wind_it(const Outlook *outlook, Cell cell) {
    const World *world = outlook->world;
    if (outlook->boss_floor != world->floor.number || !cell_within(cell, outlook->boss, FIXTURE_REACH)) return false;
    const Entity *boss = floor_boss(world);
    if (!boss || entity_has_trait(boss, TRAIT_STUNNED)) return false;
    int32_t least = creature_stat(world, boss, STAT_LEAST_HP);
    return least < FIRST_PHASE_PERCENT &&
           boss->status.hp <= int_percent(creature_stat(world, boss, STAT_MAX_HP), least);
}
