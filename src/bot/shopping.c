#include "bot/shopping.h"

#include "bot/drafting.h"
#include "bot/line.h"
#include "bot/rating.h"

enum {
    APPEAL_OF_SERVICE = 2,
    APPEAL_OF_AMMUNITION = 3,
    APPEAL_OF_WAND = 5,
    APPEAL_OF_UPGRADE = 6,
    APPEAL_OF_HEALING = 8
};

static bool find_sale(const World *world, Command *command) {
    PackSlot slots[PACK_SLOTS];
    int32_t best = 0;
    for (int32_t i = 0, count = pack_list(world, slots); i < count; i++) {
        const Entity *item = slots[i].item;
        Sale sale = shop_appraise(world, item);
        if (sale.bar || sale.price <= best || !rating_is_gear(item_def(world, item)) ||
            rating_is_an_upgrade(world, item))
            continue;
        best = sale.price;
        *command = (Command){.type = COMMAND_SELL, .item_id = item->handle.generation};
    }
    return best > 0;
}

static int32_t healing_carried(const World *world) {
    int32_t healing = 0;
    EACH_CHILD (item, world, world_knight(world))
        if (item->role == ROLE_ITEM) healing = int_add(healing, rating_of_healing(world, item));
    return healing;
}

static int32_t appeal_of(const World *world, const Ware *ware) {
    if (ware->relic) return drafting_rate_relic(world, ware->relic);
    if (!ware->item) return APPEAL_OF_SERVICE;
    Entity sample = ware_sample(world, ware);
    const ItemDef *def = item_def(world, &sample);
    bool lacks_health =
        int_add(world_knight(world)->status.hp, healing_carried(world)) < world->knight.stats.of[STAT_MAX_HP];
    if (rating_of_healing(world, &sample)) return lacks_health ? APPEAL_OF_HEALING : APPEAL_OF_SERVICE;
    if (rating_is_gear(def)) return rating_is_an_upgrade(world, &sample) ? APPEAL_OF_UPGRADE : 0;
    if (item_has_charges(def)) return APPEAL_OF_WAND;
    return def->category == CATEGORY_AMMUNITION ? APPEAL_OF_AMMUNITION : 0;
}

Command shopping_next(const World *world) {
    Command command = {.type = COMMAND_CANCEL};
    if (find_sale(world, &command)) return command;
    const Ware *ware;
    for (int32_t i = 0, best = 0; (ware = shop_ware(world, i)); i++) {
        if (ware_bar(world, ware) || !ware_price(world, ware)) continue;
        int32_t appeal = appeal_of(world, ware);
        if (line_is_held(world)) appeal = line_appeal_of(world, ware, appeal);
        if (appeal > best) command = (Command){.type = COMMAND_CHOOSE, .choice = i};
        best = int_max(best, appeal);
    }
    return command;
}
