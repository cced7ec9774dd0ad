/* What a bot makes of an item from its sheet. */
#pragma once

#include "sim/query/query.h"

/* What the item's description says that it heals, or 0. */
int32_t rating_of_healing(const World *world, const Entity *item);

/* Of a weapon, armour or a ring: whether it is better than what he has on. */
bool rating_is_an_upgrade(const World *world, const Entity *item);

static inline bool rating_is_gear(const ItemDef *def) {
    return def->category == CATEGORY_WEAPON || item_is_wearable(def);
}
