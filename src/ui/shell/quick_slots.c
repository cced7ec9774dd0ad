#include "ui/shell/quick_slots.h"

typedef enum Fitness { UNFIT, FIT, PREFERRED, LAST_USED } Fitness;

void quick_remember(QuickSlots *quick, const World *world, Command command) {
    const Entity *item = pack_find(world, command);
    if (item && command.type == COMMAND_THROW) quick->thrown_kind = item->kind;
    if (item && command.type == COMMAND_ZAP) quick->zapped_id = item->handle.generation;
}

static Fitness fitness_to_throw(const QuickSlots *quick, const World *world, const Entity *item) {
    const ItemDef *def = item_def(world, item);
    bool is_ammunition = def->category == CATEGORY_AMMUNITION;
    /* Equipment is never thrown by the quick button, even if its kind was the last to be thrown. */
    if (!is_ammunition && pack_slot_of(world, item) != SLOT_COUNT) return UNFIT;
    if (item->kind == quick->thrown_kind) return LAST_USED;
    if (!is_ammunition) return UNFIT;
    const Entity *wielded = world_equipped(world, SLOT_HAND);
    return def->launcher == (wielded ? wielded->kind : 0) ? PREFERRED : FIT;
}

static Fitness fitness_to_zap(const QuickSlots *quick, const World *world, const Entity *item) {
    if (!item_has_charges(item_def(world, item)) || item_charges(item) == 0) return UNFIT;
    if (item->handle.generation == quick->zapped_id) return LAST_USED;
    return item_is_known(world, item->kind) ? PREFERRED : FIT;
}

static Fitness fitness(const QuickSlots *quick, const World *world, CommandType how, const Entity *item) {
    switch (how) {
    case COMMAND_THROW: return fitness_to_throw(quick, world, item);
    case COMMAND_ZAP: return fitness_to_zap(quick, world, item);
    case COMMAND_WAIT:
    case COMMAND_STEP:
    case COMMAND_CAST:
    case COMMAND_WIELD:
    case COMMAND_WEAR:
    case COMMAND_TAKE_OFF:
    case COMMAND_EAT:
    case COMMAND_DRINK:
    case COMMAND_READ:
    case COMMAND_DROP:
    case COMMAND_PICK_UP:
    case COMMAND_CONFIRM:
    case COMMAND_CANCEL:
    case COMMAND_CHOOSE:
    case COMMAND_SELL:
    case COMMAND_REROLL:
    case COMMAND_SKIP:
    case COMMAND_BANISH:
    case COMMAND_COUNT: break;
    }
    return UNFIT;
}

PackSlot quick_item(const QuickSlots *quick, const World *world, CommandType how) {
    PackSlot slots[PACK_SLOTS], best = {0};
    Fitness best_fitness = UNFIT;
    for (int32_t i = 0, count = pack_list(world, slots); i < count; i++) {
        Fitness found = fitness(quick, world, how, slots[i].item);
        if (found <= best_fitness) continue;
        best = slots[i];
        best_fitness = found;
    }
    return best;
}

const Entity *quick_neighbour(const World *world, CommandType how, const Entity *item, int32_t step) {
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(world, slots), start = 0;
    while (start < count && slots[start].item != item) start++;
    for (int32_t i = 1; i < count; i++) {
        const Entity *other = slots[(start + count + i * step) % count].item;
        bool shatters = how == COMMAND_THROW && item_def(world, other)->category == CATEGORY_POTION;
        if (shatters || fitness(&(QuickSlots){0}, world, how, other) != UNFIT) return other;
    }
    return item;
}
