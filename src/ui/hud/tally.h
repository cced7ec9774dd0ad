/* Whom a move would hurt, apart from the knight: foes as a count, and friends as a cost. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

typedef struct Tally {
    int32_t deaths, hurt, damage; /* of foes */
    const Entity *friend_hurt;    /* the ward, or else the friend who takes most; NULL if none is hurt */
    int32_t friend_damage;
    bool friend_dies;
} Tally;

Tally tally_of(const World *world, const Forecast *forecast);

/* "The lost bee takes 6". There must be a `friend_hurt`. */
const char *tally_friend_text(Kit *kit, const World *world, Tally tally);
