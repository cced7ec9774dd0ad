/* Making items from content's descriptions of them. */
#pragma once

#include "sim/items/item.h"

/* Draws once from a loot table, on the loot stream, and puts the result at `place`. */
void loot_give(World *world, Ref table, ItemPlace place, bool announce);

/* Draws down through the tables to one item, and how many of it. 0 if there is none to be had. */
Ref loot_draw_item(World *world, Ref table, int32_t *count);

/* Makes the items that `spec` describes. */
void loot_give_spec(World *world, const ItemSpec *spec, ItemPlace place);
