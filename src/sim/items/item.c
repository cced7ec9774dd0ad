#include "sim/items/item.h"

#include "base/hash.h"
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

/* Where it is, be that on the ground or with someone; `otherwise` for one that is nowhere yet. */
static Cell whereabouts(const World *world, const Entity *item, Cell otherwise) {
    const Entity *holder = world_entity(world, item->family.parent);
    return holder ? holder->physics.cell : entity_has(item, ENTITY_COLLIDES) ? item->physics.cell : otherwise;
}

bool item_transfer(World *world, Entity *item, ItemPlace to, bool announce) {
    if (to.holder) to.cell = to.holder->physics.cell;
    Cell from = whereabouts(world, item, to.cell);
    bool fits = !to.holder || to.holder->role != ROLE_KNIGHT || pack_has_room(world, item->kind);
    if (!fits) to.holder = NULL;

    pack_unequip(world, item);
    grid_lift(world, item);
    entity_set_parent(world, item, to.holder);
    item->physics.cell = (Cell){0};
    if (!to.holder) grid_place(world, item, to.cell);
    if (!announce) return fits;

    Event *event = event_emit(world,
                              !to.holder                      ? EVENT_DROPPED
                              : to.holder->role == ROLE_ENEMY ? EVENT_STOLEN
                                                              : EVENT_PICKED_UP,
                              item);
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
    event->detail = (int32_t)how;
    entity_retire(world, item);
}

/* Items and looks are each put in an order that the seed decides, and paired off. That needs no state. */
static uint64_t shuffle_key(const World *world, const DefHead *head) {
    return hash_fold(world->setup.seed, head->id_hash);
}

Ref item_look(const World *world, Ref kind) {
    const Defs *defs = world->defs;
    const ItemDef *def = defs_item(defs, kind);
    if (!world_mode(world)->unidentified) return 0;
    int32_t place = 0;
    for (Ref other = 1; other <= defs_count(defs, TABLE_ITEM); other++)
        place += defs_item(defs, other)->category == def->category &&
                 shuffle_key(world, &defs_item(defs, other)->head) < shuffle_key(world, &def->head);
    for (Ref look = 1; look <= defs_count(defs, TABLE_LOOK); look++) {
        if (defs_look(defs, look)->category != def->category) continue;
        int32_t ahead = 0;
        for (Ref other = 1; other <= defs_count(defs, TABLE_LOOK); other++)
            ahead +=
                defs_look(defs, other)->category == def->category &&
                shuffle_key(world, &defs_look(defs, other)->head) < shuffle_key(world, &defs_look(defs, look)->head);
        if (ahead == place) return look;
    }
    return 0;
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
    event->ref = look;
}

int32_t item_accuracy(const World *world, const Entity *item, int32_t base) {
    return int_add(base + item->item.accuracy_increment, world->knight.stats.of[STAT_ACCURACY]);
}

Scope item_scope(const World *world, const Entity *item) {
    return (Scope){.world = world, .source = world_knight(world), .increment = item->item.increment};
}
