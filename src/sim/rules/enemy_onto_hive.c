/* An enemy that steps into the hive strikes it. */
#include "sim/effects/melee.h"
#include "sim/rules/rule.h"

static void strike(World *world, const Move *move) {
    melee_enemy_blow(world, world_edit(world, move->actor), world_first_at(world, move->to, ROLE_HIVE));
}

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_HIVE);
}

const Rule RULE_ENEMY_ONTO_HIVE = {
    .name = "enemy-onto-hive",
    .outcome = RULE_STRIKES,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ENEMY,
    .needs_roles = 1 << ROLE_HIVE,
    .refuses = refuses,
    .consequence = strike,
};
