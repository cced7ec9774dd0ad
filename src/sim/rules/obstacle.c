/* Thickets, doodads and the hive block the knight, and nobody else. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_OBSTACLE) || tile_holds(move->tile, ROLE_HIVE) ||
           tile_holds(move->tile, ROLE_PORTAL);
}

const Rule RULE_OBSTACLE = {
    .name = "obstacle",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
