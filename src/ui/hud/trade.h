/* The lines of a shop's lists, and sums of gold. The shop screen and the replay viewer share them. */
#pragma once

#include "sim/query/query.h"
#include "ui/kit/kit.h"

/* A ware, or a slot of the pack that is offered for sale. Its text is good until the next event or frame. */
typedef struct TradeLine {
    const char *name, *sprite;
    int32_t price;
    TradeBar bar;
} TradeLine;

TradeLine trade_line_of_ware(Kit *kit, const World *world, const Ware *ware);
TradeLine trade_line_of_sale(Kit *kit, const World *world, const Entity *item);

bool prop_keeps_shop(const Defs *defs, Ref prop);

/* Its price, or a word for why it has none, at the right of the box. */
void trade_draw_price(Kit *kit, DrawList *list, Box box, TradeLine line);

/* A sum and a coin, cut off the right of the box. Returns where the sum lies. */
Box trade_draw_gold(Kit *kit, DrawList *list, Box *box, TextStyle style, int32_t gold);
