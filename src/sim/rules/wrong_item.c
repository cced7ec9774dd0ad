/* Anything can be thrown, wielded or dropped; the other moves each need the right sort of item. */
#include "sim/items/pack.h"
#include "sim/rules/rule.h"

static bool fits(const World *world, const Move *move) {
    const ItemDef *def = item_def(world, move->item);
    Slot slot = pack_slot_of(world, move->item);
    switch (move->type) {
    case COMMAND_ZAP: return item_has_charges(def);
    case COMMAND_WIELD: return slot != SLOT_HAND;
    case COMMAND_WEAR: return item_is_wearable(def) && (slot == SLOT_COUNT || slot == SLOT_HAND);
    case COMMAND_TAKE_OFF: return slot != SLOT_COUNT;
    case COMMAND_EAT: return def->category == CATEGORY_FOOD;
    case COMMAND_DRINK: return def->category == CATEGORY_POTION;
    case COMMAND_READ: return def->category == CATEGORY_SCROLL;
    case COMMAND_THROW:
    case COMMAND_SELL:
    case COMMAND_REROLL:
    case COMMAND_SKIP:
    case COMMAND_BANISH:
    case COMMAND_DROP: return true;
    case COMMAND_WAIT:
    case COMMAND_STEP:
    case COMMAND_CAST:
    case COMMAND_PICK_UP:
    case COMMAND_CONFIRM:
    case COMMAND_CANCEL:
    case COMMAND_CHOOSE:
    case COMMAND_COUNT: break; /* these take no item */
    }
    return true;
}

static bool refuses(const World *world, const Move *move) {
    return command_takes_item(move->type) && !fits(world, move);
}

const Rule RULE_WRONG_ITEM = {
    .name = "wrong-item",
    .outcome = RULE_BLOCKS,
    .moves = ANY_MOVE,
    .movers = MOVER_KNIGHT,
    .refuses = refuses,
    .message = "message.wrong-item",
};
