/* The moves that have tags on the map. A wait's lies on the knight's cell, a step's or a strike's on the next cell
 * that way, and a leap's where it lands. */
#pragma once

#include "ui/hud/situation.h"
#include "view/view.h"

/* One of the hero's abilities, from 0; or 0 if he has fewer. The first is his way out of a box. */
Ref moves_ability(const World *world, int32_t index);

/* Whether the rules allow it in some direction. */
bool moves_may_cast(const World *world, Ref ability);

/* A wait with each step or strike; each cast of an ability that the rules allow; and the steps with the casts of his
 * first. A move that is known to take no turn is left out. The forecasts are good for this frame. */
MoveTags moves_steps(const Situation *situation);
MoveTags moves_casts(const Situation *situation, Ref ability);
MoveTags moves_all(const Situation *situation);

/* The move's own damage, and that of a mark which it leaves him no time to walk out of. */
int32_t moves_toll(const Situation *situation, const Forecast *move);

/* The steps; and if each of them would cost him dear, the casts of his first ability that cost nothing. */
MoveTags moves_worth_showing(const Situation *situation);

/* The first whose tag lies on the cell, or NULL. */
const MoveTag *moves_at(const MoveTags *tags, Cell cell);
