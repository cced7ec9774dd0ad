/* The deck: which gifts and relics may come up as cards, and how often. */
#pragma once

#include "sim/world/world.h"

/* Below, `table` is that of gifts or of relics. */

/* Fills the empty places among `cards`, as far as he is due cards. Those of `old` come back only if no other can. */
void deck_deal(World *world, TableId table, Ref cards[OFFER_COUNT], const Ref old[OFFER_COUNT]);

/* Whether any but these could be dealt. */
bool deck_has_others(const World *world, TableId table, const Ref cards[OFFER_COUNT]);
