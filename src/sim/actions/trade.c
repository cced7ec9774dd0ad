/* Actions on gold, shops and chests. */
#include "sim/effects/cast.h"
#include "sim/effects/purse.h"
#include "sim/effects/spawn.h"
#include "sim/items/loot.h"
#include "sim/progress/shop.h"

enum { CHEST_REACH = 4, STOCKING_WORK = 100 * WARE_LIMIT };

typedef struct GainGoldArguments {
    Formula amount;
} GainGoldArguments;

static void gain_gold(const Cast *cast, const void *arguments, Entity *target) {
    const GainGoldArguments *given = arguments;
    purse_add(cast->world, cast_roll(cast, &given->amount, target), cast->origin);
}

const ActionType ACTION_GAIN_GOLD = {
    {"GainGold", {PARAM(FORMULA, "amount", GainGoldArguments, amount, .required = true)}},
    .run = gain_gold,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct OpenShopArguments {
    Ref shop;
    bool restock;
} OpenShopArguments;

static void open_shop(const Cast *cast, const void *arguments, Entity *target) {
    const OpenShopArguments *given = arguments;
    (void)target;
    cast_spend(cast, STOCKING_WORK);
    if (entity_has_room(cast->world)) shop_open(cast->world, given->shop, given->restock);
}

const ActionType ACTION_OPEN_SHOP = {
    {"OpenShop",
     {PARAM(REF, "shop", OpenShopArguments, shop, .table = TABLE_SHOP, .required = true),
      PARAM(BOOL, "restock", OpenShopArguments, restock, .fallback = false)}},
    .run = open_shop,
    .on_source = true,
    .needs_only_a_place = true,
};

static bool find_place_for_chest(const World *world, Cell centre, Cell *found) {
    for (int32_t distance = 0; distance <= CHEST_REACH; distance++) {
        for (int32_t i = 0; i < int_max(1, 4 * distance); i++) {
            *found = cell_on_diamond(centre, distance, i);
            if (grid_is_open(&world->grid, *found) && grid_line_is_clear(&world->grid, centre, *found) &&
                passage_allows_blocking(world, *found))
                return true;
        }
    }
    return false;
}

typedef struct DropChestArguments {
    Ref loot;
} DropChestArguments;

/* Where a chest would block the way, what it would have held lies loose. */
static void drop_chest(const Cast *cast, const void *arguments, Entity *target) {
    const DropChestArguments *given = arguments;
    World *world = cast->world;
    Cell centre = cast_is_the_grounds_own(cast) ? cast->origin : target->physics.cell, cell;
    if (!entity_has_room(world) || !cast_spend(cast, PACK_SLOTS + world->role_counts[ROLE_ITEM])) return;
    Entity *chest = find_place_for_chest(world, centre, &cell) ? spawn_chest(world, cell) : NULL;
    if (chest) spawn_announce(world, chest, target);
    loot_give(world, given->loot, (ItemPlace){chest, target->physics.cell}, !chest);
}

const ActionType ACTION_DROP_CHEST = {
    {"DropChest", {PARAM(REF, "loot", DropChestArguments, loot, .table = TABLE_LOOT, .required = true)}},
    .run = drop_chest,
    .on_source = true,
    .needs_only_a_place = true,
};
