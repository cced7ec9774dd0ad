/* Only what is not fragile blocks the knight, so that he passes thickets as the horde does. It overrides `obstacle`. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    const Entity *obstacle = world_first_at(world, move->to, ROLE_OBSTACLE);
    return (obstacle && !defs_prop(world->defs, obstacle->kind)->fragile) || tile_holds(move->tile, ROLE_HIVE) ||
           tile_holds(move->tile, ROLE_PORTAL);
}

const Rule RULE_SLIP_THROUGH = {
    .name = "slip-through",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
