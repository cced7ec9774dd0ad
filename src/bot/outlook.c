#include "bot/outlook.h"

#include "sim/query/query.h"

enum { CROWD_STEPS = 4 };

static void note_pile(Outlook *outlook, Cell cell) {
    const World *world = outlook->world;
    const Entity *top = creature_first_foe(world, cell);
    if (!top) return;
    Sighting pile = {cell, top, grid_tile(&world->grid, cell)->pile_size, cell_distance(cell, outlook->here),
                     outlook_worth(outlook, top, INT32_MAX)};
    arrput(outlook->piles, pile);
    if (entity_has_trait(top, TRAIT_BOSS)) {
        outlook->boss = cell;
        outlook->boss_floor = world->floor.number;
    }
    if (!entity_has(top, ENTITY_AWAKE)) return;
    outlook->nearest = int_min(outlook->nearest, pile.steps);
    if (pile.steps <= CROWD_STEPS) outlook->crowd += pile.count;
}

static void note_backfires(Outlook *outlook, const World *world) {
    const Defs *defs = world->defs;
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++) {
        Ref element = gift_element(defs, defs_gift(defs, world->knight.gifts[i].gift));
        for (Ref ref = 1; element && ref <= defs_count(defs, TABLE_TERRAIN); ref++) {
            const Reaction *reaction = defs_terrain(defs, ref)->reactions.to[element];
            outlook->backfires[ref] |= reaction && actions_can_harm(defs, reaction->actions);
        }
    }
}

static const Entity *unyielding_boss(const Outlook *outlook) {
    const World *world = outlook->world;
    const Entity *boss = outlook->boss_floor == world->floor.number ? floor_boss(world) : NULL;
    if (!boss || entity_has_trait(boss, TRAIT_STUNNED)) return NULL;
    int32_t least = int_percent(creature_stat(world, boss, STAT_MAX_HP), creature_stat(world, boss, STAT_LEAST_HP));
    return boss->status.hp <= least ? boss : NULL;
}

void outlook_take(Outlook *outlook, const World *world) {
    outlook->world = world;
    for (Ref ref = 1; outlook->defs != world->defs && ref <= defs_count(world->defs, TABLE_TERRAIN); ref++) {
        outlook->harmful_terrain[ref] = terrain_can_harm(world->defs, defs_terrain(world->defs, ref));
        outlook->can_be_bumped[ref] = defs_terrain(world->defs, ref)->on_bump.count > 0;
    }
    outlook->defs = world->defs;
    if (outlook->level != world->knight.level) note_backfires(outlook, world);
    outlook->level = world->knight.level;
    outlook->knight = world_knight(world);
    outlook->here = outlook->knight->physics.cell;
    outlook->hp = outlook->knight->status.hp;
    outlook->max_hp = world->knight.stats.of[STAT_MAX_HP];
    outlook->nearest = FLOW_FAR;
    outlook->crowd = 0;
    arrclear(outlook->piles);
    for (int32_t i = 0; i < arrcount(world->in_view); i++)
        if (grid_holds(&world->grid, world->in_view[i], ROLE_ENEMY)) note_pile(outlook, world->in_view[i]);
    outlook->unyielding = unyielding_boss(outlook);
    threats_find(&outlook->threats, world);
    if (!outlook->is_short_sighted) threats_price(&outlook->threats, world);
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

/* About one of its blows, and more for one that his gifts will not kill for him. A trampler is of more use alive. */
static int32_t worth_of_kill(const World *world, const Entity *enemy) {
    enum { WORTH_OF_A_BLOW = 60, WORTH_OF_A_BOSS = 20000, WORTH_OF_AN_OBJECTIVE = 3000, WORTH_OF_AN_ELITE = 400 };
    enum { MOST_DAMAGE = 50, WORTH_OF_RESISTANCE = 4 };
    bool is_objective = entity_has(enemy, ENTITY_OBJECTIVE);
    if (enemy->side == SIDE_KNIGHT) return is_objective ? -2 * WORTH_OF_AN_OBJECTIVE : -WORTH_OF_A_BLOW;
    if (entity_has_trait(enemy, TRAIT_BOSS)) return WORTH_OF_A_BOSS;
    if (is_objective) return WORTH_OF_AN_OBJECTIVE;
    if (entity_has_trait(enemy, TRAIT_TRAMPLES)) return 0;
    return WORTH_OF_A_BLOW * int_clamp(creature_stat(world, enemy, STAT_DAMAGE), 2, MOST_DAMAGE) +
           WORTH_OF_RESISTANCE * int_clamp(creature_stat(world, enemy, STAT_GIFT_RESISTANCE), 0, 100) +
           (enemy->affix ? WORTH_OF_AN_ELITE : 0);
}

/* A wound is worth its share of the kill. */
int32_t outlook_worth(const Outlook *outlook, const Entity *enemy, int32_t damage) {
    int64_t whole = worth_of_kill(outlook->world, enemy);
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
