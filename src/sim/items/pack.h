/* The knight's pack: its slots, and what is wielded and worn. The items in it are his children. */
#pragma once

#include "sim/items/item.h"

typedef struct PackSlot {
    const Entity *item; /* the equipped one of a group, or else its oldest */
    int32_t count;
    int32_t letter; /* from 0; no other slot has it */
} PackSlot;

/* Fills `slots` in order of category and then of age, and returns how many there are. */
int32_t pack_list(const World *world, PackSlot slots[PACK_SLOTS]);
bool pack_has_room(const World *world, Ref kind);

/* The Item.letter for one more of this kind: its group's, or else the first that is free. */
int32_t pack_letter_for(const World *world, Ref kind);

/* The instance that a command means, or NULL. Of several alike, an equipped one is chosen last, except to take it
 * off, and a spent wand is zapped last. */
const Entity *pack_find(const World *world, Command command);

/* SLOT_COUNT if it is not equipped. */
Slot pack_slot_of(const World *world, const Entity *item);

/* Where it would go if it were worn now. */
Slot pack_slot_for(const World *world, const Entity *item);

/* Whether it is equipped and cursed. `item` may be NULL. */
bool pack_is_stuck(const World *world, const Entity *item);

void pack_equip(World *world, Entity *item, Slot slot);

/* Does nothing if it is not equipped. `item` may be NULL. */
void pack_unequip(World *world, const Entity *item);

/* Tells the player that the pack is full, once a command however much is left over. */
void pack_say_full(World *world);

/* Picks up all that fits from the knight's cell. */
void pack_gather(World *world);

/* The sale value of it all. */
int32_t pack_value(const World *world);
