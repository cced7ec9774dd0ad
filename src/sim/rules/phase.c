/* Each phase allows only its own moves. A dialogue that could never end may also be cancelled. */
#include "sim/progress/dialogue.h"
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    if (move->type == COMMAND_CANCEL && dialogue_is_endless(world)) return false;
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
