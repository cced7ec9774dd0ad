#include "sim/progress/slots.h"

#include "sim/stats/formula.h"

int32_t gift_slot_level(const World *world, bool passive, int32_t index) {
    const DraftDef *draft = &world_mode(world)->draft;
    return formula_expect(passive ? &draft->passive_slot_level : &draft->gift_slot_level,
                          &(Scope){.world = world, .source = world_knight(world), .amount = index + 1});
}

GiftSlots gift_slots(const World *world, bool passive) {
    const Knight *knight = &world->knight;
    GiftSlots slots = {.total = passive ? world_mode(world)->passive_slots : world_mode(world)->gift_slots};
    for (int32_t i = 0; i < arrcount(knight->relics); i++) {
        const RelicDef *relic = defs_relic(world->defs, knight->relics[i]);
        slots.total += passive ? relic->passive_slots : relic->gift_slots;
    }
    for (int32_t i = 0; i < arrcount(knight->gifts); i++)
        slots.used += (defs_gift(world->defs, knight->gifts[i].gift)->type == GIFT_PASSIVE) == passive;
    slots.total = int_max(slots.used, int_min(slots.total, GIFT_SLOT_LIMIT));
    slots.open = slots.used;
    while (slots.open < slots.total && gift_slot_level(world, passive, slots.open) <= knight->level) slots.open++;
    return slots;
}
