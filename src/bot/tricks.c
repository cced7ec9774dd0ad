#include "bot/tricks.h"

enum { FIXTURE_REACH = 6, FIRST_PHASE_PERCENT = 67 };

/* They shrug off gifts, and either they or the boss stay put. */
bool tricks_is_a_prop(const Outlook *outlook, const Sighting *pile) {
    const Entity *boss = world_entity(outlook->world, pile->top->family.parent);
    return boss && entity_has_trait(boss, TRAIT_BOSS) &&
           creature_stat(outlook->world, pile->top, STAT_GIFT_RESISTANCE) > 0 &&
           (entity_has_trait(boss, TRAIT_ROOTED) || entity_has_trait(pile->top, TRAIT_ROOTED));
}

static bool is_in_first_phase(const World *world, const Entity *boss) {
    return creature_stat(world, boss, STAT_LEAST_HP) >= FIRST_PHASE_PERCENT;
}

/* A first phase never needs one. */
bool tricks_may_wind_it(const Outlook *outlook, Cell cell) {
    const Entity *boss = outlook->unyielding;
    return boss && cell_within(cell, outlook->boss, FIXTURE_REACH) && !is_in_first_phase(outlook->world, boss);
}

bool tricks_would_fall_short(const Outlook *outlook, const Forecast *forecast) {
    for (int32_t i = 0; i < arrcount(forecast->ground); i++)
        if (cell_equal(forecast->ground[i].cell, outlook->boss)) return false;
    return arrcount(forecast->ground) > 1;
}

/* In a first phase that is at its back. Later it is ground that does him good, in the very path of the attack. */
bool tricks_is_the_place(const Outlook *outlook, Cell cell) {
    const World *world = outlook->world;
    const Entity *boss = outlook->unyielding;
    if (!boss || !boss->behaviour.windup) return false;
    const Threat *threat = threats_at(&outlook->threats, world, cell);
    if (is_in_first_phase(world, boss))
        return !threat && cell_within(cell, boss->physics.cell, 1) &&
               cell_is_behind(cell, boss->physics.cell, boss->physics.facing);
    const TerrainDef *ground = ground_terrain(world, cell);
    return threat && ground->on_stay.count && !outlook->harmful_terrain[ground->head.ref];
}
