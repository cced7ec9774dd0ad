/* A friend blocks the knight, who does not strike it. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    const Entity *other = world_follow(world, move->tile->enemies.first);
    return other && !entities_are_hostile(other, move->actor);
}

const Rule RULE_PLAYER_ONTO_FRIEND = {
    .name = "player-onto-friend",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
