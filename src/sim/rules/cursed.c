/* A cursed item that is wielded or worn cannot be got rid of, or replaced, until the curse is lifted. */
#include "sim/items/pack.h"
#include "sim/rules/rule.h"

static bool refuses(const World *world, const Move *move) {
    if (!command_takes_item(move->type) || move->type == COMMAND_ZAP) return false;
    if (pack_is_stuck(world, move->item)) return true;
    if (move->type == COMMAND_WIELD) return pack_is_stuck(world, world_equipped(world, SLOT_HAND));
    return move->type == COMMAND_WEAR && pack_is_stuck(world, world_equipped(world, pack_slot_for(world, move->item)));
}

const Rule RULE_CURSED = {
    .name = "cursed",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE,
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .message = "message.cursed",
};
