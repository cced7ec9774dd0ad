/* Actions on what the knight carries. They do nothing to anyone else. */
#include "sim/effects/cast.h"
#include "sim/items/loot.h"
#include "sim/items/pack.h"
#include "sim/stats/creature.h"

enum { GIFT_ITEM_LIMIT = 100 };

/* Looking through the pack, or adding to a heap, takes longer the more items there are. */
static bool spend_on_items(const Cast *cast, int32_t times) {
    return cast_spend(cast, times * cast->world->role_counts[ROLE_ITEM]);
}

typedef struct IdentifyArguments {
    Formula count;
} IdentifyArguments;

static void identify(const Cast *cast, const void *arguments, Entity *target) {
    const IdentifyArguments *given = arguments;
    int32_t left = cast_roll(cast, &given->count, target);
    if (target->role != ROLE_KNIGHT) return;
    spend_on_items(cast, 1);
    EACH_CHILD (item, cast->world, target) {
        if (item->role != ROLE_ITEM) continue;
        entity_set(item, ENTITY_CURSE_KNOWN, true);
        if (!item_is_known(cast->world, item->kind) && left-- > 0) item_identify(cast->world, item);
    }
}

const ActionType ACTION_IDENTIFY = {
    {"Identify", {PARAM(FORMULA, "count", IdentifyArguments, count, .fallback = PACK_SLOTS)}},
    .run = identify,
    .on_source = true,
};

static void remove_curse(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    spend_on_items(cast, 1);
    EACH_CHILD (item, cast->world, target) entity_set(item, ENTITY_CURSED, false);
}

const ActionType ACTION_REMOVE_CURSE = {{.name = "RemoveCurse"}, .run = remove_curse, .on_source = true};

static const char *const SLOT_WORDS[] = {"hand", "body", "rings", NULL};

static int32_t raised(int32_t increment, int32_t amount) {
    return int_clamp(int_add(increment, amount), -INCREMENT_LIMIT, INCREMENT_LIMIT);
}

typedef struct EnchantArguments {
    Formula amount;
    int32_t slot;
    Formula accuracy;
} EnchantArguments;

static void enchant(const Cast *cast, const void *arguments, Entity *target) {
    const EnchantArguments *given = arguments;
    if (target->role != ROLE_KNIGHT) return;
    int32_t amount = cast_roll(cast, &given->amount, target);
    int32_t accuracy = cast_roll(cast, &given->accuracy, target);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        Entity *item = world_edit(cast->world, world_equipped(cast->world, slot));
        if (!item || int_min((int32_t)slot, SLOT_LEFT_PAW) != given->slot) continue;
        item->item.increment = raised(item->item.increment, amount);
        item->item.accuracy_increment = raised(item->item.accuracy_increment, accuracy);
        if (amount > 0) entity_set(item, ENTITY_CURSED, false);
    }
    creature_refresh(cast->world, target);
}

const ActionType ACTION_ENCHANT = {
    {"Enchant",
     {PARAM(FORMULA, "amount", EnchantArguments, amount, .fallback = 1),
      PARAM(CHOICE, "slot", EnchantArguments, slot, .choices = SLOT_WORDS),
      PARAM(FORMULA, "accuracy", EnchantArguments, accuracy, .fallback = 0)}},
    .run = enchant,
    .on_source = true,
};

typedef struct RechargeArguments {
    Formula charges, most;
} RechargeArguments;

static void recharge(const Cast *cast, const void *arguments, Entity *target) {
    const RechargeArguments *given = arguments;
    int32_t charges = cast_roll(cast, &given->charges, target);
    int32_t most = int_max(0, cast_roll(cast, &given->most, target));
    spend_on_items(cast, 1);
    EACH_CHILD (item, cast->world, target)
        if (item->role == ROLE_ITEM && item_has_charges(item_def(cast->world, item)))
            item_recharge(cast->world, item, charges, most);
}

const ActionType ACTION_RECHARGE = {
    {"Recharge",
     {PARAM(FORMULA, "charges", RechargeArguments, charges, .fallback = 1),
      PARAM(FORMULA, "most", RechargeArguments, most, .fallback = VALUE_LIMIT)}},
    .run = recharge,
    .on_source = true,
};

/* Anyone but the knight gets it at their feet. */
typedef struct GiveItemArguments {
    Ref item;
    Formula count;
    Ref loot;
} GiveItemArguments;

static void give_item(const Cast *cast, const void *arguments, Entity *target) {
    const GiveItemArguments *given = arguments;
    World *world = cast->world;
    ItemPlace place = {target->role == ROLE_KNIGHT ? target : NULL, target->physics.cell};
    int32_t count = int_min(cast_roll(cast, &given->count, target), GIFT_ITEM_LIMIT);
    for (int32_t i = 0; i < count && entity_has_room(world) && cast_spend(cast, PACK_SLOTS); i++) {
        int32_t before = world->role_counts[ROLE_ITEM];
        if (given->item) item_transfer(world, item_create(world, given->item), place, true);
        if (given->loot) loot_give(world, given->loot, place, true);
        spend_on_items(cast, world->role_counts[ROLE_ITEM] - before);
    }
}

const ActionType ACTION_GIVE_ITEM = {
    {"GiveItem",
     {PARAM(REF, "item", GiveItemArguments, item, .table = TABLE_ITEM),
      PARAM(FORMULA, "count", GiveItemArguments, count, .fallback = 1),
      PARAM(REF, "loot", GiveItemArguments, loot, .table = TABLE_LOOT)}},
    .run = give_item,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct TakeItemArguments {
    Ref item;
    Formula count;
} TakeItemArguments;

static void take_item(const Cast *cast, const void *arguments, Entity *target) {
    const TakeItemArguments *given = arguments;
    World *world = cast->world;
    if (target->role != ROLE_KNIGHT) return;
    for (int32_t left = cast_roll(cast, &given->count, target); left > 0 && spend_on_items(cast, 1); left--) {
        const Entity *item = pack_find(world, (Command){.type = COMMAND_DROP, .item = given->item});
        if (!item) return;
        item_consume(world, world_edit(world, item), COMMAND_DROP, cast->origin);
    }
}

const ActionType ACTION_TAKE_ITEM = {
    {"TakeItem",
     {PARAM(REF, "item", TakeItemArguments, item, .table = TABLE_ITEM, .required = true),
      PARAM(FORMULA, "count", TakeItemArguments, count, .fallback = 1)}},
    .run = take_item,
    .on_source = true,
};

static void steal(const Cast *cast, const void *arguments, Entity *target) {
    (void)arguments;
    World *world = cast->world;
    if (target->role != ROLE_KNIGHT || !entity_is_alive(cast->source) || cast->source->role != ROLE_ENEMY) return;
    /* A summoned child goes with its parent, and would take the prize along. */
    if (handle_is_set(cast->source->family.parent)) return;
    spend_on_items(cast, 1);
    PackSlot slots[PACK_SLOTS];
    Entity *prize = NULL;
    for (int32_t i = 0, count = pack_list(world, slots), candidates = 0; i < count; i++)
        if (rng_reservoir_pick(&world->combat_rng, &candidates, pack_slot_of(world, slots[i].item) == SLOT_COUNT))
            prize = world_edit(world, slots[i].item);
    if (prize) item_transfer(world, prize, (ItemPlace){.holder = cast->source}, true);
}

const ActionType ACTION_STEAL = {{.name = "Steal"}, .run = steal};
