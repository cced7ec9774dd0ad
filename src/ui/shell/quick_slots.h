/* The quick slots: which item one press of Throw or Zap means. */
#pragma once

#include "sim/query/query.h"

/* What was last thrown and zapped. Zeroed, nothing was. */
typedef struct QuickSlots {
    Ref thrown_kind;
    int32_t zapped_id;
} QuickSlots;

/* Call it just before a throw or a zap is played, while the item is still in the pack. */
void quick_remember(QuickSlots *quick, const World *world, Command command);

/* For COMMAND_THROW or COMMAND_ZAP: the last item if it will still serve, or else the best stand-in. Only ammunition
 * is thrown unasked. Its `item` is NULL if there is none. */
PackSlot quick_item(const QuickSlots *quick, const World *world, CommandType how);

/* The item that comes `step` (1 or -1) places from `item` among those worth aiming in that way, going round. */
const Entity *quick_neighbour(const World *world, CommandType how, const Entity *item, int32_t step);
