/* An enemy that steps into the knight strikes him. */
#include "sim/effects/melee.h"
#include "sim/rules/rule.h"

static void strike(World *world, const Move *move) {
    melee_enemy_blow(world, world_edit(world, move->actor), world_knight(world));
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_KNIGHT);
}

const Rule RULE_ENEMY_ONTO_PLAYER = {
    .name = "enemy-onto-player",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ENEMY,
    .needs_roles = 1 << ROLE_KNIGHT,
    .refuses = refuses,
    .consequence = strike,
};
