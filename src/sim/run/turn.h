/* The one door into the core: a command goes in, the world changes, and `world->events` says how. */
#pragma once

#include "sim/world/world.h"

/* Plays any command, however wrong: one that is not allowed is refused by a rule. Once the game is over, commands
 * are ignored. Returns whether it took a turn. */
bool turn_play(World *world, Command command);

/* Clears the events, and gives content its fuel. Begins every command, and the start of a game. */
void turn_begin_command(World *world);

/* Brings what follows from the state up to date, and runs the post-move checks. Ends every command, and the start. */
void turn_settle(World *world);
