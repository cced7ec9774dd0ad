/* With a long weapon, a step towards an enemy within its reach is a blow, over thickets too. */
#include "sim/effects/melee.h"
#include "sim/items/pack.h"
#include "sim/rules/rule.h"
#include "sim/stats/creature.h"

/* Zero if none is in reach. */
static int32_t distance_to_foe(const World *world, const Move *move) {
    const Entity *weapon = world_equipped(world, SLOT_HAND);
    int32_t reach = weapon ? item_def(world, weapon)->reach : 1;
    for (int32_t distance = 2; distance <= reach; distance++) {
        Cell cell = cell_ahead(move->actor->physics.cell, move->direction, distance);
        if (!grid_is(&world->grid, cell, TILE_VISIBLE) || grid_is(&world->grid, cell, TILE_WALL)) break;
        if (creature_first_foe(world, cell)) return distance;
    }
    return 0;
}

static void strike(World *world, const Move *move) {
    melee_knight_blow(world, move->direction, distance_to_foe(world, move));
}

static bool refuses(const World *world, const Move *move) {
    return distance_to_foe(world, move) > 0;
}

const Rule RULE_REACH_STRIKE = {
    .name = "reach-strike",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = strike,
    .takes_turn = true,
};
