/* The keys of shops. */
#include "content/specs/specs.h"

static void finish_ware(Loader *loader, const HoconValue *value, void *record) {
    const WareDef *ware = record;
    if (value->type != HOCON_OBJECT) return;
    bool is_service = loader_given(value, "do") != NULL;
    if (is_service + (loader_given(value, "item") != NULL) + (loader_given(value, "loot") != NULL) + ware->relic != 1)
        loader_error(loader, value->origin, "a ware needs exactly one of 'item', 'loot', 'relic' and 'do'");
    else if (ware->relic && !loader_given(value, "price"))
        loader_error(loader, value->origin, "a ware with 'relic' needs a 'price'");
    else if (is_service && !(loader_given(value, "name") && loader_given(value, "price")))
        loader_error(loader, value->origin, "a ware with 'do' needs a 'name' and a 'price'");
}

#define RECORD WareDef
static const KeySpec WARE_KEYS[] = {
    REF_KEY("item", item, TABLE_ITEM),        REF_KEY("loot", loot, TABLE_LOOT),
    PLAIN_KEY("relic", relic, BOOL_TYPE),     OPS_KEY("do", actions, OP_ACTION),
    PLAIN_KEY("name", name, TEXT_TYPE),       PLAIN_KEY("description", description, TEXT_TYPE),
    PLAIN_KEY("sprite", sprite, SPRITE_TYPE), NUMBER_KEY("count", count, 1, 1, 100),
    FORMULA_KEY("price", price, 0),           NUMBER_KEY("stock", stock, 1, 1, 1000),
    OPS_KEY("when", when, OP_CONDITION),      {0},
};
static const RecordSpec WARE_SPEC = {"a ware", sizeof(RECORD), WARE_KEYS, .bare = "item", .finish = finish_ware};
#undef RECORD

static void finish_shop(Loader *loader, const HoconValue *value, void *record) {
    const ShopDef *shop = record;
    if (shop->wares.count > WARE_LIMIT)
        loader_error(loader, loader_origin(value, "wares"), "too many wares: the limit is %d", WARE_LIMIT);
}

#define RECORD ShopDef
static const KeySpec SHOP_KEYS[] = {
    GROUP(head, HEAD_SPEC),
    LIST_KEY("wares", wares, WARE_SPEC),
    NUMBER_KEY("markup", markup, 200, 100, 10000),
    NUMBER_KEY("buys", buys, 0, 0, 1000),
    NUMBER_KEY("unknown-price", unknown_price, 10, 0, VALUE_LIMIT),
    {0},
};
const RecordSpec SHOP_SPEC = {"a shop", sizeof(RECORD), SHOP_KEYS, .finish = finish_shop};
