#include "sim/items/pack.h"

#include "sim/stats/creature.h"

static bool groups_with(const World *world, const Entity *item, Ref kind) {
    return item->kind == kind && item_def(world, item)->groupable;
}

static void insert_by_category(const World *world, PackSlot *slots, int32_t count, const Entity *item) {
    Category category = item_def(world, item)->category;
    for (; count > 0 && item_def(world, slots[count - 1].item)->category > category; count--)
        slots[count] = slots[count - 1];
    slots[count] = (PackSlot){item, 1, item->item.letter - 1};
}

static int32_t first_free_letter(uint32_t taken) {
    return __builtin_ctz(~taken);
}

/* Items from a game without `steady-letters` have none, and take the free ones in order. */
static void settle_letters(PackSlot *slots, int32_t count) {
    uint32_t taken = 0;
    for (int32_t i = 0; i < count; i++) {
        if (slots[i].letter >= 0 && (taken & 1u << slots[i].letter)) slots[i].letter = -1;
        if (slots[i].letter >= 0) taken |= 1u << slots[i].letter;
    }
    for (int32_t i = 0; i < count; i++) {
        if (slots[i].letter < 0) slots[i].letter = first_free_letter(taken);
        taken |= 1u << slots[i].letter;
    }
}

int32_t pack_letter_for(const World *world, Ref kind) {
    uint32_t taken = 0;
    EACH_CHILD (item, world, world_knight(world)) {
        if (item->role != ROLE_ITEM || !item->item.letter) continue;
        if (groups_with(world, item, kind)) return item->item.letter;
        taken |= 1u << (item->item.letter - 1);
    }
    return int_min(first_free_letter(taken) + 1, PACK_SLOTS);
}

int32_t pack_list(const World *world, PackSlot slots[PACK_SLOTS]) {
    int32_t count = 0;
    EACH_CHILD (item, world, world_knight(world)) {
        if (item->role != ROLE_ITEM) continue;
        int32_t slot = 0;
        while (slot < count && !groups_with(world, slots[slot].item, item->kind)) slot++;
        if (slot < count) {
            slots[slot].count++;
            if (pack_slot_of(world, item) != SLOT_COUNT) slots[slot].item = item;
        } else if (count < PACK_SLOTS) {
            insert_by_category(world, slots, count++, item);
        }
    }
    settle_letters(slots, count);
    return count;
}

bool pack_has_room(const World *world, Ref kind) {
    EACH_CHILD (item, world, world_knight(world))
        if (item->role == ROLE_ITEM && groups_with(world, item, kind)) return true;
    PackSlot slots[PACK_SLOTS];
    return pack_list(world, slots) < PACK_SLOTS;
}

/* Higher for an instance that suits the command better than others of its template. */
static int32_t fitness(const World *world, const Entity *item, CommandType type) {
    if (type == COMMAND_ZAP) return item_charges(item) > 0;
    return (pack_slot_of(world, item) != SLOT_COUNT) == (type == COMMAND_TAKE_OFF);
}

const Entity *pack_find(const World *world, Command command) {
    const Entity *best = NULL;
    EACH_CHILD (item, world, world_knight(world))
        if (item->role == ROLE_ITEM && !best &&
            (command.item_id ? item->handle.generation == command.item_id : item->kind == command.item))
            best = item;
    if (!best || (command.item_id && !item_def(world, best)->groupable)) return best;
    EACH_CHILD (item, world, world_knight(world))
        if (item->role == ROLE_ITEM && item->kind == best->kind &&
            fitness(world, item, command.type) > fitness(world, best, command.type))
            best = item;
    return best;
}

Slot pack_slot_of(const World *world, const Entity *item) {
    Slot slot = 0;
    while (slot < SLOT_COUNT && !handle_equal(world->knight.equipped[slot], item->handle)) slot++;
    return slot;
}

Slot pack_slot_for(const World *world, const Entity *item) {
    if (item_def(world, item)->category != CATEGORY_RING) return SLOT_BODY;
    const Entity *left = world_equipped(world, SLOT_LEFT_PAW), *right = world_equipped(world, SLOT_RIGHT_PAW);
    return !left || (right && !pack_is_stuck(world, left)) ? SLOT_LEFT_PAW : SLOT_RIGHT_PAW;
}

bool pack_is_stuck(const World *world, const Entity *item) {
    return item && entity_has(item, ENTITY_CURSED) && pack_slot_of(world, item) != SLOT_COUNT;
}

static void announce(World *world, EventType type, const Entity *item, Slot slot) {
    creature_refresh(world, world_knight(world));
    Event *event = event_emit(world, type, item);
    event->from = event->to = world_knight(world)->physics.cell;
    *(type == EVENT_EQUIPPED ? &event->equipped : &event->unequipped) = (EquippedEvent){slot};
}

void pack_equip(World *world, Entity *item, Slot slot) {
    pack_unequip(world, item);
    pack_unequip(world, world_equipped(world, slot));
    world->knight.equipped[slot] = item->handle;
    entity_set(item, ENTITY_CURSE_KNOWN, true);
    announce(world, EVENT_EQUIPPED, item, slot);
    if (entity_has(item, ENTITY_CURSED)) event_message(world, "message.curse-found");
}

void pack_unequip(World *world, const Entity *item) {
    Slot slot = item ? pack_slot_of(world, item) : SLOT_COUNT;
    if (slot == SLOT_COUNT) return;
    world->knight.equipped[slot] = (Handle){0};
    announce(world, EVENT_UNEQUIPPED, item, slot);
}

void pack_say_full(World *world) {
    const char *key = "message.pack-full";
    Ref said = defs_find(world->defs, TABLE_TEXT, key);
    for (int32_t i = arrcount(world->events) - 1; i >= 0; i--)
        if (world->events[i].type == EVENT_MESSAGE && world->events[i].message.key == said) return;
    event_message(world, key);
}

void pack_gather(World *world) {
    Entity *knight = world_knight(world);
    for (Entity *thing = world_first_at(world, knight->physics.cell, ROLE_ITEM), *next; thing; thing = next) {
        next = world_next_on_cell(world, thing);
        if (thing->role != ROLE_ITEM) continue;
        if (pack_has_room(world, thing->kind)) {
            item_transfer(world, thing, (ItemPlace){.holder = knight}, true);
        } else {
            pack_say_full(world);
        }
    }
}

int32_t pack_value(const World *world) {
    int32_t total = 0;
    EACH_CHILD (item, world, world_knight(world))
        if (item->role == ROLE_ITEM) total = int_add(total, item_sale_value(item));
    return total;
}
