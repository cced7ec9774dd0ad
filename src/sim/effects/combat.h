/* Damage, healing and death. */
#pragma once

#include "sim/effects/cast.h"

/* What `amount` from the scope's source comes to against its target, in whole hit points and with no critical
 * hit: the same sums as combat_damage does. `from` is where it comes from. */
int32_t combat_expect(const Scope *scope, int32_t amount, Cell from);

/* Deals damage from the cast's source, with all that follows from it. `flags` are HitFlag bits. */
void combat_damage(const Cast *cast, Entity *target, int32_t amount, uint32_t flags);

void combat_heal(World *world, Actor by, Entity *target, int32_t amount);

/* `accuracy`, less the target's evasion, as a percentage. */
int32_t combat_chance(const World *world, int32_t accuracy, const Entity *target);

/* Rolls against that chance, and emits a miss. */
bool combat_roll_hit(World *world, const Entity *attacker, const Entity *target, int32_t chance);

/* Takes an enemy out of play without a death: what it carries is dropped, and nothing else is. */
void combat_dismiss(World *world, Entity *enemy);
