/* Where a throw or a zap goes. The aiming screen and the real thing both get their answer here. */
#pragma once

#include "sim/items/item.h"

typedef struct Flight {
    Cell end;       /* the last cell that it enters; the knight's own if a wall is in his face */
    int32_t length; /* in cells */
    Entity *target; /* the enemy that it meets, or NULL */
    int32_t chance; /* to hit, in percent */
} Flight;

/* `how` is COMMAND_THROW or COMMAND_ZAP. A piercing throw is traced again from each pile that it goes through. */
Flight flight_trace(const World *world, const Entity *item, CommandType how, Direction direction, int32_t flown);

/* What it deals when it is thrown, and the increment for that formula: the launcher's, if one shoots it. */
const Formula *flight_damage(const World *world, const Entity *item, int32_t *increment);

typedef struct Casualty {
    Handle enemy;
    Cell cell;
    int32_t damage;         /* expected */
    int32_t certain_damage; /* with the worst dice */
    bool dies;
} Casualty;

/* What the player is told while aiming. Of an unidentified item it shows only what is true of any that looks so. */
typedef struct Preview {
    Flight flight;
    bool effect_known;
    Cell *path;           /* growable, like the next two; a zeroed Preview is ready, and may be reused */
    Cell *area;           /* of the effect where it ends */
    Casualty *casualties; /* if it hits */
} Preview;

/* For a throw, zap or cast that the rules allow. Changes nothing in the world. */
void flight_preview(const World *world, Command command, Preview *preview);
void flight_preview_free(Preview *preview);
