#include "bot/kit.h"

#include "bot/rating.h"

enum {
    CALM_STEPS = 4, /* with no enemy this near, it is safe to equip and to try unknown items */
    BIG_CROWD = 10,
    COST_OF_MISSILE = 200,
    COST_OF_CHARGE = 1500, /* of the last one: the more there are, the less each is worth */
    COST_OF_FLASK = 700,
    WORTH_OF_CHORE = 300,
    WORTH_OF_A_GAMBLE = 900 /* an unknown wand or any scroll, against a big crowd */
};

static void consider(const Outlook *outlook, Option *best, Command command, int32_t worth) {
    if (worth <= 0 || worth <= best->score || !outlook_allows(outlook, command)) return;
    int32_t score = int_add(worth, -movement_pain(outlook, forecast_of(outlook->forecaster, command)));
    if (score > best->score && !forecast_death(outlook->forecaster, command)) *best = (Option){command, score};
}

static void consider_using(const Outlook *outlook, Option *best, const Entity *item, CommandType how) {
    const World *world = outlook->world;
    Command command = {.type = how, .item_id = item->handle.generation};
    int32_t healing = rating_of_healing(world, item);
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

/* A rough look, to spare a forecast where a shot cannot pay: the piles by the cell, all slain. */
static int32_t worth_at_stake(const Outlook *outlook, Cell cell) {
    int32_t worth = 0;
    for (int32_t i = 0; i < arrcount(outlook->piles); i++) {
        const Sighting *pile = &outlook->piles[i];
        if (cell_within(pile->cell, cell, 1)) worth = int_add(worth, int_percent(pile->worth, 100 * pile->count));
    }
    return worth;
}

/* Fills in a lob's distance. Returns what is at stake there, or 0 if there is nothing to aim at. */
static int32_t take_aim(const Outlook *outlook, const Entity *item, Command *command) {
    const World *world = outlook->world;
    const ItemDef *def = item_def(world, item);
    int32_t most = 0;
    if (command->type == COMMAND_THROW && def->lobbed) {
        for (int32_t distance = 1; distance <= def->range; distance++) {
            Cell cell = cell_ahead(outlook->here, command->direction, distance);
            if (grid_is(&world->grid, cell, TILE_WALL) || !grid_is(&world->grid, cell, TILE_VISIBLE)) break;
            int32_t worth = worth_at_stake(outlook, cell) + (creature_first_foe(world, cell) != NULL);
            if (worth > most) command->distance = distance;
            most = int_max(most, worth);
        }
        return most;
    }
    const Entity *target = flight_trace(world, item, command->type, command->direction, 0).target;
    if (!target || !grid_is(&world->grid, target->physics.cell, TILE_VISIBLE)) return 0;
    bool hits_only_the_top = command->type == COMMAND_THROW && !def->impact && !def->pierce;
    return hits_only_the_top ? outlook_worth(outlook, target, INT32_MAX)
                             : worth_at_stake(outlook, target->physics.cell);
}

static int32_t cost_of_shot(const World *world, const Entity *item, CommandType how) {
    if (how == COMMAND_ZAP) return COST_OF_CHARGE / int_min(item_charges(item) + 1, 5);
    return item_def(world, item)->category == CATEGORY_AMMUNITION ? COST_OF_MISSILE : COST_OF_FLASK;
}

/* Only the direction with most at stake is rehearsed. */
static void consider_aiming(const Outlook *outlook, Option *best, const Entity *item, CommandType how) {
    const World *world = outlook->world;
    Command command = {0};
    int32_t at_stake = 0, cost = cost_of_shot(world, item, how);
    EACH_DIRECTION (direction) {
        Command aimed = {.type = how, .direction = direction, .item_id = item->handle.generation};
        int32_t worth = take_aim(outlook, item, &aimed);
        if (worth > at_stake) command = aimed;
        at_stake = int_max(at_stake, worth);
    }
    if (!at_stake) return;
    if (!item_is_known(world, item->kind)) {
        if (how == COMMAND_ZAP || outlook->crowd >= BIG_CROWD / 2) consider(outlook, best, command, WORTH_OF_A_GAMBLE);
    } else if (int_percent(at_stake, 200) - cost > int_max(best->score, 0)) {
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

static void consider_item(const Outlook *outlook, Option *best, const Entity *item, bool pack_is_tight,
                          bool may_spend) {
    const World *world = outlook->world;
    Category category = item_def(world, item)->category;
    bool is_gear = rating_is_gear(item_def(world, item));
    bool is_wand = item_has_charges(item_def(world, item));
    if (category == CATEGORY_KEY || (is_wand && !item_charges(item)) || (!is_gear && !may_spend)) return;
    bool can_aim = arrcount(outlook->piles) > 0;
    if (is_gear && rating_is_an_upgrade(world, item)) {
        Command command = {.type = category == CATEGORY_WEAPON ? COMMAND_WIELD : COMMAND_WEAR,
                           .item_id = item->handle.generation};
        consider(outlook, best, command, WORTH_OF_CHORE);
    } else if (is_gear) {
        if (pack_is_tight && can_aim) consider_discarding(outlook, best, item);
    } else if (category == CATEGORY_FOOD || category == CATEGORY_SCROLL) {
        consider_using(outlook, best, item, category == CATEGORY_FOOD ? COMMAND_EAT : COMMAND_READ);
    } else {
        if (category == CATEGORY_POTION) consider_using(outlook, best, item, COMMAND_DRINK);
        if (can_aim && !rating_of_healing(world, item))
            consider_aiming(outlook, best, item, is_wand ? COMMAND_ZAP : COMMAND_THROW);
    }
}

Option kit_best(const Outlook *outlook, Option otherwise, bool may_spend) {
    PackSlot slots[PACK_SLOTS];
    int32_t count = pack_list(outlook->world, slots);
    for (int32_t i = 0; i < count; i++)
        if (pack_slot_of(outlook->world, slots[i].item) == SLOT_COUNT)
            consider_item(outlook, &otherwise, slots[i].item, count > PACK_SLOTS - 4, may_spend);
    return otherwise;
}
