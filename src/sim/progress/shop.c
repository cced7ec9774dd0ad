#include "sim/progress/shop.h"

#include "sim/conditions/condition.h"
#include "sim/effects/cast.h"
#include "sim/effects/purse.h"
#include "sim/items/loot.h"
#include "sim/items/pack.h"
#include "sim/progress/relics.h"

const char *trade_bar_message(TradeBar bar) {
    static const char *const KEYS[] = {
        [TRADE_ALLOWED] = "",
        [TRADE_SOLD_OUT] = "message.sold-out",
        [TRADE_TOO_DEAR] = "message.too-dear",
        [TRADE_NO_ROOM] = "message.pack-full",
        [TRADE_BUYS_NO_MORE] = "message.buys-no-more",
        [TRADE_EQUIPPED] = "message.take-it-off",
        [TRADE_WORTHLESS] = "message.worthless",
    };
    return KEYS[bar];
}

/* A real item is made for a moment, so that a ware is rolled as any other item is. None is cursed. */
static void roll_item(World *world, Ware *ware) {
    Entity *item = item_create(world, ware->item);
    ware->value = item->item.value;
    ware->increment = int_abs(item->item.increment);
    item_identify(world, item);
    entity_retire(world, item);
}

static bool is_in_stock(const World *world, Ref relic) {
    for (int32_t i = 0; i < arrcount(world->wares); i++)
        if (world->wares[i].relic == relic) return true;
    return false;
}

static Ref draw_relic(World *world) {
    Ref drawn = 0;
    int32_t total = 0;
    for (Ref relic = 1; relic <= defs_count(world->defs, TABLE_RELIC); relic++)
        if (!is_in_stock(world, relic) && rng_reservoir_pick(&world->loot_rng, &total, relic_weight(world, relic)))
            drawn = relic;
    return drawn;
}

static void stock(World *world, Ref shop, int32_t entry) {
    const WareDef *def = &defs_shop(world->defs, shop)->wares.items[entry];
    const Entity *knight = world_knight(world);
    Query query = {{.world = world, .source = knight, .target = knight}, knight, .rng = &world->loot_rng};
    if (!conditions_hold(&query, def->when)) return;
    Ware ware = {.shop = shop, .entry = entry, .item = def->item, .count = def->count};
    if (def->loot) ware.item = loot_draw_item(world, def->loot, &ware.count);
    if (def->relic) ware.relic = draw_relic(world);
    if ((def->loot && !ware.item) || (def->relic && !ware.relic)) return;
    if (ware.item && !defs_item(world->defs, ware.item)->groupable) ware.count = 1;
    if (ware.item) roll_item(world, &ware);
    arrput(world->wares, ware);
}

void shop_open(World *world, Ref shop, bool restocks) {
    world->prompt.shop = shop;
    for (int32_t i = arrcount(world->wares) - 1; restocks && i >= 0; i--)
        if (world->wares[i].shop == shop) arrdel(world->wares, (size_t)i);
    if (restocks) world->floor.sales = 0;
    if (shop_ware(world, 0)) return;
    for (int32_t entry = 0; entry < defs_shop(world->defs, shop)->wares.count; entry++) stock(world, shop, entry);
}

const Ware *shop_ware(const World *world, int32_t index) {
    for (int32_t i = 0; i < arrcount(world->wares); i++)
        if (world->wares[i].shop == world->prompt.shop && index-- == 0) return &world->wares[i];
    return NULL;
}

const WareDef *ware_def(const World *world, const Ware *ware) {
    return &defs_shop(world->defs, ware->shop)->wares.items[ware->entry];
}

int32_t ware_price(const World *world, const Ware *ware) {
    const Formula *price = &ware_def(world, ware)->price;
    int32_t worth = int_saturate((int64_t)ware->value * ware->count);
    if (!price->count && !price->constant) return int_percent(worth, defs_shop(world->defs, ware->shop)->markup);
    return int_max(
        worth, formula_expect(price, &(Scope){.world = world, .source = world_knight(world), .amount = ware->sold}));
}

TradeBar ware_bar(const World *world, const Ware *ware) {
    if (ware->sold >= ware_def(world, ware)->stock || relic_is_held(world, ware->relic)) return TRADE_SOLD_OUT;
    if (ware_price(world, ware) > world->knight.gold) return TRADE_TOO_DEAR;
    return ware->item && !pack_has_room(world, ware->item) ? TRADE_NO_ROOM : TRADE_ALLOWED;
}

Entity ware_sample(const World *world, const Ware *ware) {
    Entity sample = {.handle = {-1, -1}, .role = ROLE_ITEM, .kind = ware->item, .flags = ENTITY_CURSE_KNOWN};
    sample.item = (Item){.value = ware->value, .increment = ware->increment};
    entity_derive(world, &sample);
    return sample;
}

void shop_buy(World *world, int32_t index) {
    Ware *ware = &world->wares[shop_ware(world, index) - world->wares];
    const WareDef *def = ware_def(world, ware);
    Entity *knight = world_knight(world);
    int32_t price = ware_price(world, ware);
    ware->sold++;
    const char *name = ware->relic ? defs_relic(world->defs, ware->relic)->head.name : def->name;
    event_emit(world, EVENT_BOUGHT, knight)->bought = (BoughtEvent){ware->item, name, ware->count, price};
    purse_pay(world, price);
    for (int32_t i = 0; ware->item && i < ware->count && entity_has_room(world); i++) {
        Entity *item = entity_create(world, ROLE_ITEM, ware->item);
        item->item = ware_sample(world, ware).item;
        entity_set(item, ENTITY_CURSE_KNOWN, true);
        item_transfer(world, item, (ItemPlace){.holder = knight}, false);
    }
    if (ware->relic) relic_grant(world, ware->relic);
    cast_apply_to(cast_from(world, knight), def->actions, knight);
}

int32_t shop_buys_left(const World *world) {
    return int_max(0, defs_shop(world->defs, world->prompt.shop)->buys - world->floor.sales);
}

static bool goes_with(const World *world, const Entity *other, const Entity *item) {
    const ItemDef *def = item_def(world, item);
    bool is_of_its_bundle =
        def->category == CATEGORY_AMMUNITION && def->groupable && other->role == ROLE_ITEM && other->kind == item->kind;
    return other == item || (is_of_its_bundle && pack_slot_of(world, other) == SLOT_COUNT);
}

Sale shop_appraise(const World *world, const Entity *item) {
    Sale sale = {0};
    int32_t unknown_price = defs_shop(world->defs, world->prompt.shop)->unknown_price;
    EACH_CHILD (other, world, world_knight(world)) {
        if (!goes_with(world, other, item)) continue;
        sale.count++;
        sale.price = int_add(sale.price, item_is_known(world, item->kind) ? item_sale_value(other) : unknown_price);
    }
    if (!sale.price) sale.bar = TRADE_WORTHLESS;
    if (pack_slot_of(world, item) != SLOT_COUNT) sale.bar = TRADE_EQUIPPED;
    if (!shop_buys_left(world)) sale.bar = TRADE_BUYS_NO_MORE;
    return sale;
}

void shop_sell(World *world, Entity *item) {
    Sale sale = shop_appraise(world, item);
    Entity *knight = world_knight(world);
    item_identify(world, item);
    Event *event = event_emit(world, EVENT_SOLD, item);
    event->from = event->to = knight->physics.cell;
    event->sold = (SoldEvent){sale.count, sale.price};
    for (Entity *other = world_follow(world, knight->family.first_child), *next; other; other = next) {
        next = world_follow(world, other->family.next_sibling);
        if (goes_with(world, other, item)) entity_retire(world, other);
    }
    world->floor.sales++;
    purse_add(world, sale.price, knight->physics.cell);
}
