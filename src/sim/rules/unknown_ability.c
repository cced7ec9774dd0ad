/* The knight casts only his own abilities, except in a mode that allows any. */
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    const ModeDef *mode = world_mode(world);
    for (int32_t i = 0; i < mode->knight.abilities.count; i++)
        if (mode->knight.abilities.items[i] == move->ability) return false;
    return !mode->cast_any;
}

const Rule RULE_UNKNOWN_ABILITY = {
    .name = "unknown-ability",
    .outcome = RULE_BLOCKS,
    .moves = COMMAND_BIT(COMMAND_CAST),
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
};
