/* A stunned knight loses his turn, whatever he tries. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    return world->phase == PHASE_PLAY && entity_has_trait(move->actor, TRAIT_STUNNED);
}

const Rule RULE_STUNNED = {
    .name = "stunned",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE & ~COMMAND_BIT(COMMAND_WAIT),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .message = "message.stunned",
    .takes_turn = true,
};
