/* Refuses whatever it is asked about. Content gives it a condition, to ban an item or hold a kind still. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)move;
    return world->phase == PHASE_PLAY;
}

const Rule RULE_FORBIDDEN = {
    .name = "forbidden",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE & ~COMMAND_BIT(COMMAND_WAIT),
    .movers = MOVER_ANY,
    .refuses = refuses,
    .message = "message.forbidden",
};
