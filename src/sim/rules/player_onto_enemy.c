/* An enemy blocks the knight. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return tile_holds(move->tile, ROLE_ENEMY);
}

const Rule RULE_PLAYER_ONTO_ENEMY = {
    .name = "player-onto-enemy",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
