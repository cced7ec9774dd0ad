/* What an attack that has not landed yet would do to one who stood in its way.
 *
 * It is read off the actions, so it can be had for every cell on the screen. Dice count as their average, a branch as
 * its worse side, and nothing that follows from the blow is counted. The exact cost of a move is a forecast's. */
#pragma once

#include "sim/stats/formula.h"

/* From the scope's source to its target, through the target's defences. `element` is that of the attack. */
int32_t harm_expected(const Scope *scope, OpList actions, Ref element);
