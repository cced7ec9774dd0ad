/* Making items from content's descriptions of them. */
#pragma once

#include "sim/items/item.h"

/* Draws once from a loot table, on the loot stream, and puts the result at `place`. */
void loot_give(World *world, Ref table, ItemPlace place, bool announce);

/* Makes the items that `spec` describes. */
void loot_give_spec(World *world, const ItemSpec *spec, ItemPlace place);
