/* Refuses nothing. It spares the knight whatever rule it overrides. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)world;
    (void)move;
    return false;
}

const Rule RULE_EXEMPT = {
    .name = "exempt",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE,
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
