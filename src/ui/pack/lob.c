#include "ui/pack/lob.h"

static int32_t range_of(const ItemDef *def) {
    return def->lobbed ? def->range : 0;
}

int32_t lob_range(const World *world, const Entity *item) {
    const ItemDef *def = item_def(world, item);
    int32_t range = range_of(def);
    if (item_is_known(world, item->kind)) return range;
    for (Ref kind = 1; kind <= defs_count(world->defs, TABLE_ITEM); kind++) {
        const ItemDef *other = defs_item(world->defs, kind);
        if (other->category == def->category && !item_is_known(world, kind)) range = int_min(range, range_of(other));
    }
    return range;
}

int32_t lob_reach(const World *world, const Entity *item, Direction direction) {
    int32_t range = lob_range(world, item);
    if (!range) return 0;
    Flight flight = flight_lob(world, item, direction, range);
    /* A wall in the dark stays a secret. */
    return grid_is(&world->grid, flight.end, TILE_SEEN) ? int_max(flight.length, 1) : range;
}
