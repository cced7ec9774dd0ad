#include "ui/hud/trade.h"

#include <string.h>

static TradeLine line_of_items(Kit *kit, const World *world, Ref kind, int32_t count) {
    ItemFace face = item_face(world, kind);
    const char *name = UI_FILL(kit, count > 1 ? "pack.name.group" : "pack.name.plain", {"item", .english = face.name},
                               {"count", .number = count});
    return (TradeLine){.name = ui_capitalised(kit, name), .sprite = face.sprite};
}

TradeLine trade_line_of_ware(Kit *kit, const World *world, const Ware *ware) {
    const WareDef *def = ware_def(world, ware);
    TradeLine line = {.name = ui_translated(kit, def->name),
                      .sprite = def->sprite && *def->sprite ? def->sprite : "ui/coin"};
    if (ware->item) line = line_of_items(kit, world, ware->item, ware->count);
    if (ware->relic) {
        const DefHead *relic = &defs_relic(world->defs, ware->relic)->head;
        line = (TradeLine){.name = ui_translated(kit, relic->name), .sprite = relic->sprite};
    }
    line.price = ware_price(world, ware);
    line.bar = ware_bar(world, ware);
    return line;
}

TradeLine trade_line_of_sale(Kit *kit, const World *world, const Entity *item) {
    Sale sale = shop_appraise(world, item);
    TradeLine line = line_of_items(kit, world, item->kind, sale.count);
    line.price = sale.price;
    line.bar = sale.bar;
    return line;
}

bool prop_keeps_shop(const Defs *defs, Ref prop) {
    OpList actions = defs_prop(defs, prop)->on_bump;
    for (int32_t i = 0; i < actions.count; i++)
        if (strcmp(actions.items[i].signature->name, "OpenShop") == 0) return true;
    return false;
}

Box trade_draw_gold(Kit *kit, DrawList *list, Box *box, TextStyle style, int32_t gold) {
    const char *sum = ui_number(kit, gold);
    icon_draw(list, box_centred_in(box_cut_right(box, style.size + GAP / 2.0f), style.size, style.size), "ui/coin");
    Box place = box_cut_right(box, float_min(fonts_width(list->fonts, style, sum) + 2, box->width));
    return label_draw(list, place, flush_right(style), sum);
}

/* NULL if its price is still worth showing. */
static const char *key_in_place_of_price(TradeBar bar) {
    if (bar == TRADE_SOLD_OUT) return "shop.sold-out";
    if (bar == TRADE_EQUIPPED) return "shop.in-use";
    return bar == TRADE_WORTHLESS ? "shop.worthless" : NULL;
}

/* A price that is too dear is struck through, so that it does not rest on colour alone. */
void trade_draw_price(Kit *kit, DrawList *list, Box box, TradeLine line) {
    const char *key = key_in_place_of_price(line.bar);
    if (key) {
        label_draw(list, box, flush_right(style_text(SIZE_SMALL, PAINT_DISABLED)), ui_text(kit, key));
        return;
    }
    Rgba colour = line.bar == TRADE_ALLOWED ? PAINT_GOLD : PAINT_DISABLED;
    if (line.bar == TRADE_TOO_DEAR) colour = PAINT_HURT;
    Box sum = trade_draw_gold(kit, list, &box, style_text(SIZE_TEXT, colour), line.price);
    float middle = box_centre(sum).y;
    if (line.bar == TRADE_TOO_DEAR)
        draw_line(list, (Vec2){sum.x - 2, middle + 4}, (Vec2){sum.x + sum.width + 1, middle - 3}, 1.2f, colour);
}
