/* Walls and the edge of the map stop everyone. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return (move->tile->flags & TILE_WALL) != 0;
}

const Rule RULE_WALL = {
    .name = "wall",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ANY,
    .needs_flags = TILE_WALL,
    .refuses = refuses,
    .on_charge = CHARGE_CRASHES,
};
