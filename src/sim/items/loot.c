#include "sim/items/loot.h"

#include "sim/items/pack.h"

/* The loader bounds how deep tables nest, but their counts multiply. */
enum { DRAW_LIMIT = 200 };

static const LootEntry *draw(World *world, const LootDef *table) {
    const LootEntry *drawn = NULL;
    for (int32_t i = 0, total = 0; i < table->entries.count; i++) {
        const LootEntry *entry = &table->entries.items[i];
        bool found_here = world->floor.number >= entry->from_floor && world->floor.number <= entry->to_floor;
        if (found_here && rng_reservoir_pick(&world->loot_rng, &total, entry->weight)) drawn = entry;
    }
    return drawn;
}

static void give(World *world, Ref table, ItemPlace place, bool announce, int32_t *draws_left) {
    const LootEntry *entry = draw(world, defs_loot(world->defs, table));
    if (!entry) return;
    int32_t count = formula_roll(&entry->count, &(Scope){.world = world}, &world->loot_rng);
    for (int32_t i = 0; i < count && --*draws_left >= 0 && entity_has_room(world); i++) {
        if (entry->item) item_transfer(world, item_create(world, entry->item), place, announce);
        if (entry->loot) give(world, entry->loot, place, announce, draws_left);
    }
}

Ref loot_draw_item(World *world, Ref table, int32_t *count) {
    const LootEntry *entry = draw(world, defs_loot(world->defs, table));
    while (entry && entry->loot) entry = draw(world, defs_loot(world->defs, entry->loot));
    if (!entry) return 0;
    *count = int_clamp(formula_roll(&entry->count, &(Scope){.world = world}, &world->loot_rng), 1, DRAW_LIMIT);
    return entry->item;
}

void loot_give(World *world, Ref table, ItemPlace place, bool announce) {
    int32_t draws_left = DRAW_LIMIT;
    give(world, table, place, announce, &draws_left);
}

void loot_give_spec(World *world, const ItemSpec *spec, ItemPlace place) {
    bool into_pack = place.holder && place.holder->role == ROLE_KNIGHT;
    for (int32_t i = 0; i < spec->count && entity_has_room(world); i++) {
        Entity *item = item_create(world, spec->item);
        /* What content lists is cursed only if it says so, and the increment follows the curse. */
        entity_set(item, ENTITY_CURSED, spec->cursed);
        item->item.increment =
            spec->has_increment ? spec->increment : int_abs(item->item.increment) * (spec->cursed ? -1 : 1);
        item->item.accuracy_increment = spec->accuracy_increment;
        if (spec->has_value) item->item.value = spec->value;
        if (!item_transfer(world, item, place, false) || !into_pack) continue;
        item_identify(world, item);
        if (spec->equipped && i == 0)
            pack_equip(world, item, item_is_wearable(item_def(world, item)) ? pack_slot_for(world, item) : SLOT_HAND);
    }
}
