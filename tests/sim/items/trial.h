/* Tries an item out in a crowd, and puts what was seen into words, such as "harms 4, burning 4". */
#pragma once

#include "kit.h"

/* Piles of two dummies close by to the west, and further off to the east; and something for each scroll to change. */
Stage *trial_open_crowd(void);

/* An enemy that bites, a pile to kill, and room to walk. */
Stage *trial_open_brawl(void);

/* Plays `verb` on a new instance and then the commands in `then`, with each of several seeds. Lists each effect
 * with the most creatures or cells that it touched in one game. Amounts are left out: they belong to balance. */
const char *trial_run(Stage *stage, Ref kind, const char *verb, const char *direction, const char *then);
