/* The knight casts only his own abilities, except in a mode that allows any. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    RefList abilities = world_hero(world)->abilities;
    for (int32_t i = 0; i < abilities.count; i++)
        if (abilities.items[i] == move->ability) return false;
    return !world_mode(world)->cast_any;
}

const Rule RULE_UNKNOWN_ABILITY = {
    .name = "unknown-ability",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_CAST),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
