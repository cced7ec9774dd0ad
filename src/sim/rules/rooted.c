/* A rooted creature struggles in place. It comes last, so that blows still land. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)world;
    return entity_has_trait(move->actor, TRAIT_ROOTED);
}

const Rule RULE_ROOTED = {
    .name = "rooted",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_STEP),
    .movers = MOVER_ANY,
    .refuses = refuses,
    .message = "message.rooted",
    .takes_turn = true,
};
