/* Slow ground holds whoever steps into it until they have spent its `cost` there. Blows still land. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    const Entity *mover = move->actor;
    return world->turn < mover->status.mired_until && ground_terrain(world, mover->physics.cell)->cost > 1;
}

const Rule RULE_MIRED = {
    .name = "mired",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ANY,
    .refuses = refuses,
    .message = "message.mired",
    .takes_turn = true,
};
