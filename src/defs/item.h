/* Item templates, their unidentified looks, and loot tables. */
#pragma once

#include "defs/ability.h"

enum { PACK_SLOTS = 20, CHARGE_VALUE = 50, DEFAULT_RANGE = 8, RANGE_LIMIT = 64 };
enum { INCREMENT_LIMIT = 1000, VALUE_LIMIT = 1000000 };

typedef enum Category {
    CATEGORY_WEAPON,
    CATEGORY_AMMUNITION,
    CATEGORY_ARMOUR,
    CATEGORY_RING,
    CATEGORY_FOOD,
    CATEGORY_POTION,
    CATEGORY_SCROLL,
    CATEGORY_WAND,
    CATEGORY_STAFF,
    CATEGORY_KEY,
    CATEGORY_COUNT
} Category;

/* Where an item can be wielded or worn. */
typedef enum Slot { SLOT_HAND, SLOT_BODY, SLOT_LEFT_PAW, SLOT_RIGHT_PAW, SLOT_COUNT } Slot;

typedef struct ItemDef {
    DefHead head;
    const char *plural; /* default: the name */
    Category category;  /* required */
    bool groupable;
    bool is_protected; /* `protected` */
    int32_t value;     /* default 1, 0..1000000; a wand or staff rolls its own */

    Formula damage;        /* default 1 */
    Formula thrown_damage; /* default: damage */
    Ref element;           /* of both; a throw strikes the ground with it, even where it hits nobody */
    int32_t accuracy;      /* default 100, 0..1000 */
    int32_t range;         /* of a throw or a zap; default DEFAULT_RANGE, 1..RANGE_LIMIT */
    int32_t reach;         /* a step towards a foe this many cells off strikes it; default 1, 1..8 */
    Ref strike;            /* an ability: its shape picks who is struck, and its actions then run against them */
    Ref impact;            /* an ability, used where a throw hits: a potion's shattering, a dart's poison */
    int32_t pierce;        /* further piles that a throw goes on through; 0..RANGE_LIMIT */
    bool lobbed;  /* thrown with a distance, it passes over all between, and bursts there with or without a hit */
    Ref launcher; /* the item that shoots this one when it is wielded... */
    Formula launched_damage; /* ...for this damage instead, with the launcher's increment; default: thrown-damage */

    Ref use;      /* an ability, for food, potions and scrolls; actions go to the knight unless it has a shape */
    bool instant; /* eating, drinking or reading it takes no turn */
    Ref zap;      /* an ability, for wands and staves */
    int32_t zap_accuracy; /* default 100, 0..1000 */

    Perks perks; /* while a weapon is wielded, or armour or a ring is worn */
} ItemDef;

static inline bool item_has_charges(const ItemDef *def) {
    return def->category == CATEGORY_WAND || def->category == CATEGORY_STAFF;
}

static inline bool item_is_wearable(const ItemDef *def) {
    return def->category == CATEGORY_ARMOUR || def->category == CATEGORY_RING;
}

/* What an item of its category looks like until it is identified. Looks are dealt out afresh for each seed, and an
 * item that is left without one is known from the start. */
typedef struct LookDef {
    DefHead head;
    const char *plural; /* default: the name */
    Category category;  /* required */
} LookDef;

/* Particular items, in a pack, in a chest or on the ground. A bare id is short for { item = ID }. */
typedef struct ItemSpec {
    Ref item;                      /* required */
    int32_t count;                 /* default 1, 1..10000 */
    bool has_value, has_increment; /* whether the file gave these; if not, they are rolled as for any new item */
    int32_t value;                 /* 0..1000000 */
    int32_t increment;             /* -1000..1000 */
    int32_t accuracy_increment;    /* -1000..1000 */
    bool cursed;
    bool equipped; /* in a pack: one of them starts wielded, or worn if it can be */
} ItemSpec;

typedef struct LootEntry {
    Ref item;           /* one of item and loot is required */
    Ref loot;           /* another table to draw from */
    int32_t weight;     /* default 10, 0..100000 */
    Formula count;      /* default 1 */
    int32_t from_floor; /* 0..1000 */
    int32_t to_floor;   /* default 1000, 0..1000 */
} LootEntry;

/* Written as a bare list of entries, in which a bare id is short for { item = ID }. */
typedef struct LootDef {
    DefHead head;
    LIST_OF(LootEntry) entries;
} LootDef;

extern const char *const CATEGORY_NAMES[];
