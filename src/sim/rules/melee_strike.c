/* A step into an enemy is a blow. Content has it override player-onto-enemy while the knight is armed. */
#include "sim/effects/melee.h"
#include "sim/rules/rule.h"

static void strike(World *world, const Move *move) {
    melee_knight_blow(world, move->direction, 1);
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_ENEMY);
}

const Rule RULE_MELEE_STRIKE = {
    .name = "melee-strike",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .consequence = strike,
    .takes_turn = true,
};
