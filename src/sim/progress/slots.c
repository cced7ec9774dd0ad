#include "sim/progress/slots.h"

#include "sim/stats/formula.h"

static int32_t level_for(const World *world, const Formula *formula, int32_t index) {
    return formula_expect(formula, &(Scope){.world = world, .source = world_knight(world), .amount = index + 1});
}

int32_t gift_slot_level(const World *world, bool passive, int32_t index) {
    const DraftDef *draft = &world_mode(world)->draft;
    return level_for(world, passive ? &draft->passive_slot_level : &draft->gift_slot_level, index);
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

int32_t gift_evolution_level(const World *world) {
    int32_t evolved = 0;
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        evolved += defs_gift(world->defs, world->knight.gifts[i].gift)->type == GIFT_EVOLUTION;
    return level_for(world, &world_mode(world)->draft.evolution_level, evolved);
}
