/* A throw or a zap as its forecast has it: which way is best, and what it would come to, in words. */
#pragma once

#include "ui/shell/context.h"

/* Of the four directions; a tie goes to the way that the knight faces. NULL until all have been worked out. */
const Forecast *shots_best(const Situation *situation, Command command);

/* Of the distances in one direction, for what is lobbed; anything else has only one shot that way. */
const Forecast *shots_best_towards(const Situation *situation, Command command, Direction direction);

/* The command in this direction, with a middling distance if its item is lobbed. */
Command shots_usual(const World *world, Command command, Direction direction);

/* East, if the knight faces nowhere. */
Direction shots_facing(const World *world);

typedef struct ShotWords {
    const char *outcome; /* "95% to hit · kills 3 · wounds 2 enemies" */
    const char *cost;    /* "You take 4, or 12 on a miss"; "" if he takes nothing either way */
} ShotWords;

ShotWords shots_describe(Kit *kit, const Situation *situation, Command command);

/* The same for the best direction. Both are "" if that has no enemy in sight to hit. */
ShotWords shots_describe_best(Kit *kit, const Situation *situation, Command command);
