/* Where a throw or a zap goes. The aiming screen and the real thing both get their answer here. */
#pragma once

#include "sim/items/item.h"

typedef struct Flight {
    Cell end;             /* the last cell that it enters; the knight's own if a wall is in his face */
    int32_t length;       /* in cells */
    const Entity *target; /* the enemy that it meets, or NULL */
    int32_t chance;       /* to hit, in percent */
} Flight;

/* `how` is COMMAND_THROW or COMMAND_ZAP. A piercing throw is traced again from each pile that it goes through. */
Flight flight_trace(const World *world, const Entity *item, CommandType how, Direction direction, int32_t flown);

/* Where a lob comes down. Only a wall, or a prop that catches, stops it short, and it cannot miss. */
Flight flight_lob(const World *world, const Entity *item, Direction direction, int32_t distance);

static inline bool flight_is_lobbed(const World *world, const Entity *item, CommandType how, int32_t distance) {
    return how == COMMAND_THROW && distance > 0 && item_def(world, item)->lobbed;
}

/* What it deals when it is thrown, and the increment for that formula: the launcher's, if one shoots it. */
const Formula *flight_damage(const World *world, const Entity *item, int32_t *increment);
