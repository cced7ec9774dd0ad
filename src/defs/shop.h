/* Shops: what they sell, and what they pay. */
#pragma once

#include "defs/item.h"

enum { WARE_LIMIT = 32 };

/* An item, a draw from a loot table, a relic, or a service. A bare id is short for { item = ID }. */
typedef struct WareDef {
    Ref item, loot;
    bool relic;                              /* one that he could be dealt; it needs a price */
    OpList actions;                          /* `do`: a service, on the knight */
    const char *name, *description, *sprite; /* a service's; its name is required */
    int32_t count;                           /* of the item in one lot; default 1, 1..100 */
    Formula price; /* `amount` is how many lots have been sold; default: what it is worth, with the shop's markup */
    int32_t stock; /* lots; default 1, 1..1000 */
    OpList when;   /* conditions, as the shop is stocked */
} WareDef;

/* Its description is its greeting, and its sprite the keeper's portrait. */
typedef struct ShopDef {
    DefHead head;
    LIST_OF(WareDef) wares;
    int32_t markup;        /* percent; default 200, 100..10000 */
    int32_t buys;          /* how many things on one floor; 0..1000 */
    int32_t unknown_price; /* what it pays for something unidentified; default 10, 0..1000000 */
} ShopDef;
