/* The open shop: its stock, its prices, and trading with it. Nothing here takes a turn.
 *
 * A shop pays an item's sale value, and never asks less than that for one, so no round of trades can make gold. */
#pragma once

#include "sim/world/world.h"

/* Why a trade cannot be made. */
typedef enum TradeBar {
    TRADE_ALLOWED,
    TRADE_SOLD_OUT,
    TRADE_TOO_DEAR,
    TRADE_NO_ROOM,
    TRADE_BUYS_NO_MORE,
    TRADE_EQUIPPED,
    TRADE_WORTHLESS
} TradeBar;

/* The key of the text that says so. */
const char *trade_bar_message(TradeBar bar);

/* Stocks it, if this is its first opening on the floor or `restocks`, and tells the knight what its wares are. */
void shop_open(World *world, Ref shop, bool restocks);

/* The `index`th of the open shop's wares, those that are sold out too; NULL past the last. */
const Ware *shop_ware(const World *world, int32_t index);
const WareDef *ware_def(const World *world, const Ware *ware);
int32_t ware_price(const World *world, const Ware *ware);
TradeBar ware_bar(const World *world, const Ware *ware);

/* One of the ware's items as it would be if it were bought, for describing it. It is in no world. */
Entity ware_sample(const World *world, const Ware *ware);

/* What one sale of this item is: ammunition goes by the bundle, and anything else singly. */
typedef struct Sale {
    int32_t count, price;
    TradeBar bar;
} Sale;

Sale shop_appraise(const World *world, const Entity *item);

/* How many more things the open shop will buy. */
int32_t shop_buys_left(const World *world);

/* The rules have allowed these. */
void shop_buy(World *world, int32_t index);
void shop_sell(World *world, Entity *item);
