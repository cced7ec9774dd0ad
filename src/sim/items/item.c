#include "sim/items/item.h"

#include <stdlib.h>

#include "base/numbers/hash.h"
#include "sim/items/pack.h"

enum { FEWEST_CHARGE_UNITS = 2, MOST_CHARGE_UNITS = 10, MOST_INCREMENT = 5 };

Entity *item_create(World *world, Ref kind) {
    const ItemDef *def = defs_item(world->defs, kind);
    Entity *item = entity_create(world, ROLE_ITEM, kind);
    item->item.value = def->value;
    if (item_has_charges(def))
        item->item.value = CHARGE_VALUE * rng_between(&world->loot_rng, FEWEST_CHARGE_UNITS, MOST_CHARGE_UNITS);
    bool cursed = !def->is_protected && rng_percent(&world->loot_rng, world_mode(world)->curses);
    entity_set(item, ENTITY_CURSED, cursed);
    if (item_is_wearable(def))
        item->item.increment = (cursed ? -1 : 1) * rng_between(&world->loot_rng, 1, MOST_INCREMENT);
    return item;
}

void item_spend_charge(Entity *item) {
    item->item.value -= CHARGE_VALUE;
    item->item.lent = int_clamp(item->item.lent, 0, int_max(0, item->item.value - CHARGE_VALUE));
}

void item_recharge(const World *world, Entity *item, int32_t charges, int32_t most) {
    charges = int_clamp(int_min(charges, most - item_charges(item)), 0, VALUE_LIMIT / CHARGE_VALUE);
    int32_t value = int_min(int_max(item->item.value, CHARGE_VALUE) + charges * CHARGE_VALUE, VALUE_LIMIT);
    if (world->defs->corrections.lent_charges) item->item.lent += value - item->item.value;
    item->item.value = value;
}

/* Where it is, be that on the ground or with someone; `otherwise` for one that is nowhere yet. */
static Cell whereabouts(const World *world, const Entity *item, Cell otherwise) {
    const Entity *holder = world_entity(world, item->family.parent);
    if (holder) return holder->physics.cell;
    return entity_has(item, ENTITY_COLLIDES) ? item->physics.cell : otherwise;
}

bool item_transfer(World *world, Entity *item, ItemPlace to, bool announce) {
    if (to.holder) to.cell = to.holder->physics.cell;
    Cell from = whereabouts(world, item, to.cell);
    bool fits = !to.holder || to.holder->role != ROLE_KNIGHT || pack_has_room(world, item->kind);
    if (!fits) to.holder = NULL;
    if (!to.holder) to.cell = grid_resting_place(&world->grid, to.cell);

    pack_unequip(world, item);
    grid_lift(world, item);
    bool is_packed = to.holder && to.holder->role == ROLE_KNIGHT && world->defs->corrections.steady_letters;
    item->item.letter = is_packed ? pack_letter_for(world, item->kind) : 0;
    entity_set_parent(world, item, to.holder);
    item->physics.cell = (Cell){0};
    if (!to.holder) grid_place(world, item, to.cell);
    if (!announce) return fits;

    EventType type = EVENT_DROPPED;
    if (to.holder) type = to.holder->role == ROLE_ENEMY ? EVENT_STOLEN : EVENT_PICKED_UP;
    Event *event = event_emit(world, type, item);
    event->by = actor_of(to.holder);
    event->from = from;
    event->to = to.cell;
    if (!fits) pack_say_full(world);
    return fits;
}

void item_consume(World *world, Entity *item, CommandType how, Cell cell) {
    pack_unequip(world, item);
    Event *event = event_emit(world, EVENT_CONSUMED, item);
    event->from = event->to = cell;
    event->consumed.how = how;
    entity_retire(world, item);
}

typedef struct ShuffledRef {
    uint64_t key;
    Ref ref;
} ShuffledRef;

static int by_key(const void *a, const void *b) {
    const ShuffledRef *first = a, *second = b;
    if (first->key == second->key) return first->ref - second->ref;
    return first->key > second->key ? 1 : -1;
}

/* A category's items or looks, in an order that the seed decides: a growable array. */
static ShuffledRef *shuffled(const World *world, TableId table, Category category) {
    const Defs *defs = world->defs;
    ShuffledRef *cards = NULL;
    for (Ref ref = 1; ref <= defs_count(defs, table); ref++) {
        ShuffledRef card = {hash_fold(world->setup.seed, defs_head(defs, table, ref)->id_hash), ref};
        if ((table == TABLE_ITEM ? defs_item(defs, ref)->category : defs_look(defs, ref)->category) == category)
            arrput(cards, card);
    }
    if (cards) qsort(cards, arrlenu(cards), sizeof *cards, by_key);
    return cards;
}

void items_deal_looks(World *world) {
    arrclear(world->looks);
    for (Ref kind = 0; kind <= defs_count(world->defs, TABLE_ITEM); kind++) arrput(world->looks, 0);
    for (Category category = 0; category < CATEGORY_COUNT && world_mode(world)->unidentified; category++) {
        ShuffledRef *items = shuffled(world, TABLE_ITEM, category), *looks = shuffled(world, TABLE_LOOK, category);
        for (int32_t i = 0; i < arrcount(items) && i < arrcount(looks); i++) world->looks[items[i].ref] = looks[i].ref;
        arrfree(items);
        arrfree(looks);
    }
}

Ref item_look(const World *world, Ref kind) {
    return world->looks[kind];
}

/* Zero once he knows what it is. */
static Ref disguise_of(const World *world, Ref kind) {
    for (int32_t i = 0; i < arrcount(world->knight.known_items); i++)
        if (world->knight.known_items[i] == kind) return 0;
    return item_look(world, kind);
}

bool item_is_known(const World *world, Ref kind) {
    return !disguise_of(world, kind);
}

ItemFace item_face(const World *world, Ref kind) {
    const ItemDef *def = defs_item(world->defs, kind);
    const LookDef *look = defs_look(world->defs, disguise_of(world, kind));
    if (look->head.ref)
        return (ItemFace){look->head.name, look->plural, look->head.description, look->head.sprite, false};
    return (ItemFace){def->head.name, def->plural, def->head.description, def->head.sprite, true};
}

void item_identify(World *world, const Entity *item) {
    Ref look = disguise_of(world, item->kind);
    if (!look) return;
    arrput(world->knight.known_items, item->kind);
    Event *event = event_emit(world, EVENT_IDENTIFIED, item);
    event->from = event->to = world_knight(world)->physics.cell;
    event->identified.look = look;
}

int32_t item_accuracy(const World *world, const Entity *item, int32_t base) {
    return int_add(base + item->item.accuracy_increment, world->knight.stats.of[STAT_ACCURACY]);
}

Scope item_scope(const World *world, const Entity *item) {
    return (Scope){.world = world, .source = world_knight(world), .increment = item->item.increment};
}
