/* The knight cannot use his abilities. Content gives it a condition. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    (void)world, (void)move;
    return true;
}

const Rule RULE_WEIGHED_DOWN = {
    .name = "weighed-down",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_CAST),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .message = "message.weighed-down",
};
