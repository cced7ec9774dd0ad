/* The question before a move that would lose the game. */
#pragma once

#include "ui/shell/context.h"

/* For every move that the player chooses. It goes back to the map and plays the move, unless that would lose the game
 * and another would not: then it asks first, over the screen that is open. Returns whether a turn was taken. */
bool last_chance_play(Ui *ui, Command command);
