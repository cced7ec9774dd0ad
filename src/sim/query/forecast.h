/* What is about to hurt: the danger cells, and the damage to expect. Changes nothing, and rolls no dice. */
#pragma once

#include "sim/world/world.h"

typedef struct Threat {
    Cell cell;
    int32_t turns;       /* until it lands; 1 is next turn */
    int32_t damage;      /* to the knight if he stood there; 0 for one that only hinders */
    Direction direction; /* of a charge or a line; else none */
    Handle source;
} Threat;

/* Replaces the growable array `threats` with the cells that wind-ups have marked and that hazards will hit. */
void forecast_threats(const World *world, Threat **threats);

/* The damage that the knight should expect next turn if his move ends on `cell`: from those threats, and from
 * every enemy that can strike there. It takes no credit for enemies that he or his gifts may kill first. */
int32_t forecast_damage(const World *world, const Threat *threats, Cell cell);

/* Where the knight would be after a step, a wait or a cast: a leap moves him, a strike does not. */
Cell forecast_destination(const World *world, Command command);
