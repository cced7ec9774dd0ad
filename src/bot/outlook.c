#include "bot/outlook.h"

#include "sim/query/query.h"

enum { CROWD_STEPS = 4 };

static void note_pile(Outlook *outlook, Cell cell) {
    const World *world = outlook->world;
    const Entity *top = creature_first_exposed(world, cell);
    if (!top) return;
    Sighting pile = {cell, top, grid_tile(&world->grid, cell)->pile_size, cell_distance(cell, outlook->here)};
    arrput(outlook->piles, pile);
    if (entity_has_trait(top, TRAIT_BOSS)) {
        outlook->boss = cell;
        outlook->boss_floor = world->floor.number;
    }
    if (!entity_has(top, ENTITY_AWAKE)) return;
    outlook->nearest = int_min(outlook->nearest, pile.steps);
    if (pile.steps <= CROWD_STEPS) outlook->crowd += pile.count;
}

void outlook_take(Outlook *outlook, const World *world) {
    outlook->world = world;
    for (Ref ref = 1; outlook->defs != world->defs && ref <= defs_count(world->defs, TABLE_TERRAIN); ref++)
        outlook->harmful_terrain[ref] = terrain_can_harm(world->defs, defs_terrain(world->defs, ref));
    outlook->defs = world->defs;
    outlook->knight = world_knight(world);
    outlook->here = outlook->knight->physics.cell;
    outlook->hp = outlook->knight->status.hp;
    outlook->max_hp = world->knight.stats.of[STAT_MAX_HP];
    outlook->nearest = FLOW_FAR;
    outlook->crowd = 0;
    arrclear(outlook->piles);
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        if (grid_holds(&world->grid, world->in_view[i], ROLE_ENEMY)) note_pile(outlook, world->in_view[i]);
    threats_find(&outlook->threats, world);
    if (!outlook->forecaster) outlook->forecaster = forecaster_create();
    forecaster_reset(outlook->forecaster, world);
}

void outlook_free(Outlook *outlook) {
    arrfree(outlook->piles);
    threats_free(&outlook->threats);
    forecaster_destroy(outlook->forecaster);
}

bool outlook_allows(const Outlook *outlook, Command command) {
    Move move = move_from_command(outlook->world, command);
    return !rulebook_ask(outlook->world, &move);
}

/* A kill is worth about one of the enemy's blows, and a wound its share of that. */
int32_t outlook_worth(const Outlook *outlook, const Entity *enemy, int32_t damage) {
    enum { WORTH_OF_A_BLOW = 60, WORTH_OF_A_BOSS = 20000, MOST_DAMAGE = 50 };
    int32_t blow = int_clamp(creature_stat(outlook->world, enemy, STAT_DAMAGE), 2, MOST_DAMAGE);
    int64_t whole = entity_has_trait(enemy, TRAIT_BOSS) ? WORTH_OF_A_BOSS : WORTH_OF_A_BLOW * blow;
    if (damage >= enemy->status.hp) return (int32_t)whole;
    return (int32_t)(whole * damage / int_max(1, creature_stat(outlook->world, enemy, STAT_MAX_HP)));
}

int32_t outlook_worth_of_casualties(const Outlook *outlook, const Forecast *forecast) {
    int32_t worth = 0;
    for (int32_t i = 0; i < arrcount(forecast->casualties); i++) {
        const Casualty *casualty = &forecast->casualties[i];
        worth = int_add(worth, outlook_worth(outlook, world_entity(outlook->world, casualty->enemy),
                                             casualty->dies ? INT32_MAX : casualty->damage));
    }
    return worth;
}
