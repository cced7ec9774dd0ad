/* The slots that gifts and passives fill. A mode has so many, relics change that, and they open level by level. */
#pragma once

#include "sim/world/world.h"

typedef struct GiftSlots {
    int32_t used;
    int32_t open, total; /* both at least `used` */
} GiftSlots;

GiftSlots gift_slots(const World *world, bool passive);

/* The level at which the `index`th opens. */
int32_t gift_slot_level(const World *world, bool passive, int32_t index);

/* The level from which he may have one more evolution than he has. */
int32_t gift_evolution_level(const World *world);
