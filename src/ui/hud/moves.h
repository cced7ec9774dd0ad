/* The moves that have tags on the map. A tag lies on the cell that a click would play it by. */
#pragma once

#include "ui/hud/situation.h"
#include "view/view.h"

/* The hero's first ability, or 0. */
Ref moves_leap_ability(const World *world);

/* The first adds a wait and each step or strike, and the second each leap that the rules allow. A move that is known
 * to take no turn is left out. The forecasts are good for this frame. */
void moves_add_steps(MoveTags *tags, const Situation *situation);
void moves_add_leaps(MoveTags *tags, const Situation *situation);

/* The first whose tag lies on the cell, or NULL. */
const MoveTag *moves_at(const MoveTags *tags, Cell cell);
