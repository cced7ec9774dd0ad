/* The moves that have tags on the map. A wait's lies on the knight's cell, a step's or a strike's on the next cell
 * that way, and a leap's where it lands. */
#pragma once

#include "ui/hud/situation.h"
#include "view/view.h"

/* The hero's first ability, or 0. */
Ref moves_leap_ability(const World *world);

/* A wait with each step or strike; each leap that the rules allow; and both. A move that is known to take no turn is
 * left out. The forecasts are good for this frame. */
MoveTags moves_steps(const Situation *situation);
MoveTags moves_leaps(const Situation *situation);
MoveTags moves_all(const Situation *situation);

/* The first whose tag lies on the cell, or NULL. */
const MoveTag *moves_at(const MoveTags *tags, Cell cell);
