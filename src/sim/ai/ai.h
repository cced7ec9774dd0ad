/* An enemy's turn: waking, energy, wind-ups, scripts and behaviour trees.
 *
 * Speed adds energy, and each hundred buys one action. For each action the enemy walks its kind's tree, which content
 * builds from the nodes in this folder, until a node acts. A node never changes the world by itself where a move would
 * do: it sends the move through the rulebook, as the knight's commands go. No enemy searches for a path. All steer by
 * one flow field, so a turn costs the same for each enemy however many there are. */
#pragma once

#include "sim/stats/formula.h"

/* Does nothing for anything but an enemy. */
void ai_take_turn(World *world, Entity *enemy);

/* Whom it is after: the hive if that is no farther off, or else the knight. */
static inline Entity *ai_quarry(World *world, const Entity *enemy) {
    Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    Cell cell = enemy->physics.cell;
    return hive && cell_distance(cell, hive->physics.cell) <= cell_distance(cell, knight->physics.cell) ? hive : knight;
}
