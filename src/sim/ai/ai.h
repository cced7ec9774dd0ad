/* An enemy's turn: waking, energy, wind-ups, scripts and behaviour trees. */
#pragma once

#include "sim/stats/formula.h"

/* Points the flow field at a lure if there is one, or else at the hive, or else at the knight. */
void ai_update_flow(World *world);

/* Does nothing for anything but an enemy. */
void ai_take_turn(World *world, Entity *enemy);

/* How many times it will act next turn. */
int32_t ai_actions_next_turn(const World *world, const Entity *enemy);

/* False for one whose every attack is wound up, or that has none. */
bool ai_strikes_blows(const World *world, const Entity *enemy);

/* Whom it is after: the hive if that is no farther off, or else the knight. */
static inline Entity *ai_quarry(const World *world, const Entity *enemy) {
    Entity *knight = world_knight(world), *hive = world_entity(world, world->hive);
    Cell cell = enemy->physics.cell;
    return hive && cell_distance(cell, hive->physics.cell) <= cell_distance(cell, knight->physics.cell) ? hive : knight;
}

/* How the scope's source would point an ability at a cell. False if it is a blast that cannot be lobbed so far. */
bool ai_aim_at(const Scope *scope, const AbilityDef *ability, Cell cell, Aim *aim);
