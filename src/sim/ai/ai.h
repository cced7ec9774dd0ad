/* An enemy's turn: waking, energy, wind-ups, scripts and behaviour trees.
 *
 * Speed adds energy, and each hundred buys one action. For each action the enemy walks its kind's tree, which content
 * builds from the nodes in this folder, until a node acts. A node never changes the world by itself where a move would
 * do: it sends the move through the rulebook, as the knight's commands go. No enemy searches for a path. All steer by
 * one flow field, or by a second that leads to a ward, so a turn costs the same for each enemy however many there are.
 */
#pragma once

#include "sim/stats/formula.h"

/* Does nothing for anything but an enemy. */
void ai_take_turn(World *world, Entity *enemy);
