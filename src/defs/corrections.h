/* Corrections to the rules that change how a game goes: the `corrections` object of content. The shipped content has
 * them all on. A replay or a save from before one of them does not name it, and so plays on as it was recorded. */
#pragma once

#include "base/core.h"

typedef struct Corrections {
    bool every_arrival;  /* a swap, a summons, a wave and a transformation set off what is on the cell too */
    bool modified_stats; /* regeneration and an enemy's damage formula read stats with their modifiers */
    bool children_no_xp; /* a summoned child gains no xp by being transformed */
    bool bounded_search; /* behaviour trees have a budget for searching in each command */
    bool steady_letters; /* a slot of the pack keeps its letter */
    bool lent_charges;   /* a recharge adds nothing to what a wand sells for */
    bool lasting_credit; /* a buff or a hazard remembers the gift or the item that made it */
} Corrections;
