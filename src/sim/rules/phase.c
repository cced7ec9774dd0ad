/* Each phase allows only its own moves. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    return !phase_allows(world->phase, move->type);
}

const Rule RULE_PHASE = {
    .name = "phase",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE,
    .movers = MOVER_KNIGHT,
    .always = true,
    .refuses = refuses,
};
