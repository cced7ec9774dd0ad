/* The one door into the core: a command goes in, the world changes, and `world->events` says how. */
#pragma once

#include "sim/rules/rulebook.h"

/* Plays any command, however wrong: one that is not allowed is refused by a rule. Once the game is over, commands
 * are ignored. Returns whether it took a turn. */
bool turn_play(World *world, Command command);

/* A command under way. turn_play is turn_start, turn_continue to the end, and turn_settle; a rehearsal takes the same
 * steps apart, so that it can stop between enemies. */
typedef struct Turn {
    Outcome outcome;   /* of the knight's move */
    int32_t newest_id; /* entities that are newer than this do not act yet */
    bool enemies_have_begun;
    int32_t next_slot;
} Turn;

/* Makes the knight's move. The game must not be over. */
Turn turn_start(World *world, Command command);

/* Goes on with what follows it, for at most so many of the entities' slots. Returns whether it has reached the end. */
bool turn_continue(World *world, Turn *turn, int32_t slots);

/* The same for a move that took a turn, but it stops short of what follows the last enemy. */
bool turn_let_enemies_act(World *world, Turn *turn, int32_t slots);

/* Clears the events, and gives content its fuel. Begins every command, and the start of a game. */
void turn_begin_command(World *world);

/* Brings what follows from the state up to date, and runs the post-move checks. Ends every command, and the start. */
void turn_settle(World *world);
