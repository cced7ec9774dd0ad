/* Hazards: things on the ground that act by themselves. */
#pragma once

#include "sim/effects/cast.h"

/* Lays one for the cast's source, or renews the one of its kind that is there. */
void hazard_lay(const Cast *cast, Ref kind, int32_t power, Cell cell);

/* For one with `held-within`: whether those who must be are near enough. */
bool hazard_is_held(const World *world, const Entity *hazard);

/* Its share of a turn's upkeep. */
void hazard_tick(World *world, Entity *hazard);

/* Sets off the hazards on the cell that the creature has just entered. */
void hazards_meet(World *world, Entity *creature);
