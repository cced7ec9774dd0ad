/* How things stand for the knight: what the HUD shows and what stops a held key or a walk, worked out once a command.
 */
#pragma once

#include "sim/query/query.h"

typedef struct Situation {
    Threat *threats;         /* growable */
    int32_t expected_damage; /* if he stays where he is */
    bool foes_in_sight;      /* any that are awake */
    bool alarming;           /* the last command hurt him or brought a new threat */
    Handle boss, portal;     /* the portal is an open one if there is any */
} Situation;

/* Brings it up to date with the world and its events. */
void situation_read(Situation *situation, const World *world);
void situation_free(Situation *situation);

/* Whether the knight would be hurt next turn on this cell, or meet a hazard there that is not his own. */
bool situation_is_risky(const Situation *situation, const World *world, Cell cell);
bool situation_has_hazard(const World *world, Cell cell);
