#include "bot/rating.h"

int32_t rating_of_healing(const World *world, const Entity *item) {
    const Formula *amount =
        actions_stated_amount(defs_ability(world->defs, item_def(world, item)->use)->actions, "Heal");
    Scope scope = item_scope(world, item);
    scope.target = scope.source;
    return amount && item_is_known(world, item->kind) ? formula_expect(amount, &scope) : 0;
}

static int32_t weapon_rating(const World *world, const Entity *item) {
    if (!item) return world->knight.stats.of[STAT_DAMAGE] * 100;
    const ItemDef *def = item_def(world, item);
    Scope scope = item_scope(world, item);
    return int_percent(formula_expect(&def->damage, &scope), int_min(def->accuracy, 100) * (def->strike ? 140 : 100));
}

static int32_t armour_rating(const World *world, const Entity *item) {
    if (!item) return 0;
    const Perks *perks = &item_def(world, item)->perks;
    Scope scope = item_scope(world, item);
    if (!entity_has(item, ENTITY_CURSE_KNOWN)) scope.increment = 2;
    int32_t rating = 1 + perks->triggers.count;
    for (int32_t i = 0; i < perks->modify.count; i++) {
        int32_t amount = formula_expect(&perks->modify.items[i].amount, &scope);
        rating += perks->modify.items[i].stat == STAT_ARMOUR ? int_clamp(amount, -100, 100) : int_clamp(amount, -1, 1);
    }
    return rating;
}

bool rating_is_an_upgrade(const World *world, const Entity *item) {
    Category category = item_def(world, item)->category;
    if (entity_has(item, ENTITY_CURSE_KNOWN) && entity_has(item, ENTITY_CURSED)) return false;
    if (category == CATEGORY_WEAPON)
        return weapon_rating(world, item) > weapon_rating(world, world_equipped(world, SLOT_HAND));
    const Entity *worn = world_equipped(world, pack_slot_for(world, item));
    return category == CATEGORY_RING ? !worn : armour_rating(world, item) > armour_rating(world, worn);
}
