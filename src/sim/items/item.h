/* Item instances: making them, moving them, and what the player knows about them. */
#pragma once

#include "sim/stats/formula.h"

/* Where an item is: inside `holder` (the knight's pack, a chest, a thief), or with none on the ground at `cell`. */
typedef struct ItemPlace {
    Entity *holder;
    Cell cell;
} ItemPlace;

/* An item as the player knows it. */
typedef struct ItemFace {
    const char *name, *plural, *description, *sprite;
    bool known;
} ItemFace;

/* How many more zaps will work. */
static inline int32_t item_charges(const Entity *item) {
    return item->item.value > CHARGE_VALUE ? (item->item.value - 1) / CHARGE_VALUE : 0;
}

/* What a shop pays for one that is known. */
static inline int32_t item_sale_value(const Entity *item) {
    return int_max(0, item->item.value - item->item.lent);
}

/* A zap spends the wand's own worth first, and then what was lent to it. */
void item_spend_charge(Entity *item);

/* Adds charges, but none beyond `most`. */
void item_recharge(const World *world, Entity *item, int32_t charges, int32_t most);

/* A new instance that is nowhere yet, with its value, curse and increment rolled on the loot stream. */
Entity *item_create(World *world, Ref kind);

/* The one way in which items move. What does not fit in the pack is left on the ground at the knight's feet, and
 * false is returned. With `announce`, it emits the pick-up, the drop or the theft, and says so if the pack is full. */
bool item_transfer(World *world, Entity *item, ItemPlace to, bool announce);

/* Uses it up, at `cell`. */
void item_consume(World *world, Entity *item, CommandType how, Cell cell);

/* Pairs items with looks, by the seed alone. */
void items_deal_looks(World *world);

/* The look that this template has in this game, or 0. */
Ref item_look(const World *world, Ref kind);
bool item_is_known(const World *world, Ref kind);
ItemFace item_face(const World *world, Ref kind);

/* Teaches the knight this item's template, if he did not know it. */
void item_identify(World *world, const Entity *item);

/* `base`, which is one of its template's accuracies, with its increment and the knight's own. */
int32_t item_accuracy(const World *world, const Entity *item, int32_t base);

/* For the formulas of an item in the knight's paws. */
Scope item_scope(const World *world, const Entity *item);
