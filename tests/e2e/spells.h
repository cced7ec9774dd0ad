/* Where the monkey is set down. Left to itself it would spend its life in the first few menus. */
#pragma once

#include "base/numbers/rng.h"
#include "support/player.h"

/* One round of this many starts on every screen. */
int32_t spell_count(void);
void spell_start(Player *player, int32_t index, Rng *rng);
