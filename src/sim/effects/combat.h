/* Damage, healing and death.
 *
 * All damage, whoever deals it, passes through combat_damage, so might, block, armour and resistance are applied in one
 * place and one order. It is reckoned in hundredths, and the fraction is carried by the target to its next wound. What
 * dies leaves the grid at once, but is recycled only as the command ends, so the rule or action that killed it may go
 * on using its pointer. */
#pragma once

#include "sim/effects/cast.h"

/* Deals damage from the cast's source, with all that follows from it. Its element strikes the ground there. */
void combat_damage(const Cast *cast, Entity *target, int32_t amount, HitKind hit);

/* What that would come to for the scope's target, in hundredths of a hit point, if it is not critical. */
int64_t combat_hundredths_taken(const Scope *scope, int32_t amount, Ref element, Cell from);

/* Tramples a creature with a blow that has been rolled. One that tramples is spared. Returns whether it died of it. */
bool combat_trample(Cast cast, Entity *victim, int32_t blow);

/* Takes all of its hp, whatever protects it. */
void combat_slay(const Cast *cast, Entity *target);

void combat_heal(World *world, Actor by, Entity *target, int32_t amount);

/* Rolls against a chance from creature_hit_chance, and emits a miss. */
bool combat_roll_hit(World *world, const Entity *attacker, const Entity *target, int32_t chance);

/* The same for the knight's throw or zap, which a rehearsal may force. */
bool combat_roll_missile(World *world, const Entity *target, int32_t chance);

/* Takes an enemy out of play without a death: what it carries is dropped, and nothing else is. */
void combat_dismiss(World *world, Entity *enemy);

/* What an amount of the ground's damage comes to, before defences. The ground has no stats to grow, so it keeps pace
 * with the floor: with the horde's hp against the horde, and with its blows against the knight. */
int32_t combat_ground_damage(const World *world, Role target, int32_t amount);
