#include "bot/kit.h"

#include "sim/query/query.h"

enum {
    CALM_STEPS = 4, /* with no enemy this near, it is safe to equip and to try unknown items */
    BIG_CROWD = 10,
    COST_OF_MISSILE = 150,
    COST_OF_CHARGE = 700,
    WORTH_OF_CHORE = 300,
    WORTH_OF_A_GAMBLE = 900 /* an unknown wand or any scroll, against a big crowd */
};

/* What the item's description says that it heals, or 0. */
static int32_t promised_healing(const World *world, const Entity *item) {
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

static bool is_an_upgrade(const World *world, const Entity *item) {
    Category category = item_def(world, item)->category;
    if (entity_has(item, ENTITY_CURSE_KNOWN) && entity_has(item, ENTITY_CURSED)) return false;
    if (category == CATEGORY_WEAPON)
        return weapon_rating(world, item) > weapon_rating(world, world_equipped(world, SLOT_HAND));
    const Entity *worn = world_equipped(world, pack_slot_for(world, item));
    return category == CATEGORY_RING ? !worn : armour_rating(world, item) > armour_rating(world, worn);
}

static void consider(const Outlook *outlook, Option *best, Command command, int32_t worth) {
    if (worth <= 0 || worth <= best->score || !outlook_allows(outlook, command)) return;
    int32_t score = int_add(worth, -movement_pain(outlook, forecast_of(outlook->forecaster, command)));
    if (score > best->score && !forecast_death(outlook->forecaster, command)) *best = (Option){command, score};
}

static void consider_using(const Outlook *outlook, Option *best, const Entity *item, CommandType how) {
    const World *world = outlook->world;
    Command command = {.type = how, .item_id = item->handle.generation};
    int32_t healing = promised_healing(world, item);
    if (healing > 0) {
        int32_t danger = best->score < 0 ? forecast_of(outlook->forecaster, best->command)->damage : 0;
        if (outlook->hp - 2 * danger < outlook->max_hp * 2 / 5)
            consider(outlook, best, command, 200 * int_min(healing, outlook->max_hp - outlook->hp));
    } else if (how == COMMAND_READ && outlook->crowd >= BIG_CROWD) {
        consider(outlook, best, command, WORTH_OF_A_GAMBLE);
    } else if (how != COMMAND_READ && outlook->nearest > CALM_STEPS && outlook->hp * 2 > outlook->max_hp &&
               (how == COMMAND_EAT || !item_is_known(world, item->kind))) {
        consider(outlook, best, command, WORTH_OF_CHORE);
    }
}

/* A rough look, to spare a forecast where a shot cannot pay: the piles by the target, all slain. */
static int32_t worth_at_stake(const Outlook *outlook, const Entity *target, bool hits_only_the_top) {
    if (hits_only_the_top) return outlook_worth(outlook, target, INT32_MAX);
    int32_t worth = 0;
    for (int32_t i = 0; i < arrcount(outlook->piles); i++) {
        const Sighting *pile = &outlook->piles[i];
        if (cell_within(pile->cell, target->physics.cell, 1))
            worth = int_add(worth, int_percent(outlook_worth(outlook, pile->top, INT32_MAX), 100 * pile->count));
    }
    return worth;
}

static void consider_aiming(const Outlook *outlook, Option *best, const Entity *item, CommandType how) {
    const World *world = outlook->world;
    const ItemDef *def = item_def(world, item);
    int32_t cost = def->category == CATEGORY_AMMUNITION ? COST_OF_MISSILE : COST_OF_CHARGE;
    EACH_DIRECTION (direction) {
        const Entity *target = flight_trace(world, item, how, direction, 0).target;
        if (!target || !grid_is(&world->grid, target->physics.cell, TILE_VISIBLE)) continue;
        Command command = {.type = how, .direction = direction, .item_id = item->handle.generation};
        if (!item_is_known(world, item->kind)) {
            if (outlook->crowd >= BIG_CROWD / 2) consider(outlook, best, command, WORTH_OF_A_GAMBLE);
            continue;
        }
        bool hits_only_the_top = how == COMMAND_THROW && !def->impact && !def->pierce;
        if (int_percent(worth_at_stake(outlook, target, hits_only_the_top), 200) - cost <= int_max(best->score, 0))
            continue;
        int32_t worth = outlook_worth_of_casualties(outlook, forecast_of(outlook->forecaster, command));
        consider(outlook, best, command, int_percent(worth, 200) - cost);
    }
}

/* Useless items are thrown at the horde: dropped, they would only be picked up again. */
static void consider_discarding(const Outlook *outlook, Option *best, const Entity *item) {
    EACH_DIRECTION (direction)
        if (flight_trace(outlook->world, item, COMMAND_THROW, direction, 0).target &&
            cell_distance(outlook->here, flight_trace(outlook->world, item, COMMAND_THROW, direction, 0).end) <= 2)
            consider(outlook, best,
                     (Command){.type = COMMAND_THROW, .direction = direction, .item_id = item->handle.generation},
                     WORTH_OF_CHORE);
}

static void consider_item(const Outlook *outlook, Option *best, const Entity *item, bool pack_is_tight) {
    const World *world = outlook->world;
    Category category = item_def(world, item)->category;
    bool is_gear = category == CATEGORY_WEAPON || item_is_wearable(item_def(world, item));
    bool is_spare = item_has_charges(item_def(world, item)) && !item_charges(item);
    if (category == CATEGORY_KEY) return;
    bool can_aim = arrcount(outlook->piles) > 0;
    if (is_gear && is_an_upgrade(world, item)) {
        Command command = {.type = category == CATEGORY_WEAPON ? COMMAND_WIELD : COMMAND_WEAR,
                           .item_id = item->handle.generation};
        consider(outlook, best, command, WORTH_OF_CHORE);
    } else if (is_gear || is_spare) {
        if (pack_is_tight && can_aim) consider_discarding(outlook, best, item);
    } else if (category == CATEGORY_FOOD || category == CATEGORY_SCROLL) {
        consider_using(outlook, best, item, category == CATEGORY_FOOD ? COMMAND_EAT : COMMAND_READ);
    } else {
        if (category == CATEGORY_POTION) consider_using(outlook, best, item, COMMAND_DRINK);
        if (can_aim)
            consider_aiming(outlook, best, item,
                            item_charges(item) && item_has_charges(item_def(world, item)) ? COMMAND_ZAP
                                                                                          : COMMAND_THROW);
    }
}

Option kit_best(const Outlook *outlook, Option otherwise) {
    if (otherwise.score == OPTION_IS_FREE) return otherwise;
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(outlook->world, slots);
    for (int32_t i = 0; i < count; i++)
        if (pack_slot_of(outlook->world, slots[i].item) == SLOT_COUNT)
            consider_item(outlook, &otherwise, slots[i].item, count > PACK_SLOTS - 4);
    return otherwise;
}
