#include "sim/progress/deck.h"

#include "sim/progress/gifts.h"
#include "sim/progress/relics.h"
#include "sim/progress/slots.h"

/* How likely each is to be offered: what he holds comes up more often, so that a build gets finished. */
enum { WEIGHT_NEW = 2, WEIGHT_PARTNER = 4, WEIGHT_HELD = 5, WEIGHT_EVOLUTION = 15 };

static const Ref NO_CARDS[OFFER_COUNT] = {0};

static bool is_among(const Ref cards[OFFER_COUNT], Ref card) {
    for (int32_t i = 0; i < OFFER_COUNT; i++)
        if (cards[i] == card) return true;
    return false;
}

static bool is_partner_of_one_held(const World *world, Ref passive) {
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        if (defs_gift(world->defs, world->knight.gifts[i].gift)->partner == passive) return true;
    return false;
}

static bool has_evolved(const World *world, const GiftDef *def) {
    for (int32_t i = 0; i < def->forks.count; i++)
        if (gift_held(world, defs_gift(world->defs, def->forks.items[i])->evolves_into)) return true;
    return gift_held(world, def->evolves_into) != NULL;
}

static int32_t gift_weight(const World *world, Ref gift) {
    const GiftDef *def = defs_gift(world->defs, gift);
    const HeldGift *held = gift_held(world, gift);
    if (gift_is_banished(world, gift)) return 0;
    if (held) return held->gift == gift && held->rank < def->ranks ? WEIGHT_HELD : 0;
    if (gift == world->setup.banned_gift || def->type == GIFT_BRANCH || !world_is_open(world, TABLE_GIFT, gift))
        return 0;
    if (def->type == GIFT_EVOLUTION)
        return world_mode(world)->draft.evolutions && gift_ready_to_become(world, gift) ? WEIGHT_EVOLUTION : 0;
    GiftSlots slots = gift_slots(world, def->type == GIFT_PASSIVE);
    if (slots.used == slots.open || has_evolved(world, def)) return 0;
    return is_partner_of_one_held(world, gift) ? WEIGHT_PARTNER : WEIGHT_NEW;
}

static int32_t weight_of(const World *world, TableId table, Ref card) {
    return table == TABLE_GIFT ? gift_weight(world, card) : relic_weight(world, card);
}

static Ref draw(World *world, TableId table, const Ref *cards, const Ref *old, bool must_fire) {
    Ref drawn = 0;
    int32_t total = 0;
    for (Ref card = 1; card <= defs_count(world->defs, table); card++) {
        if (must_fire && defs_gift(world->defs, card)->type == GIFT_PASSIVE) continue;
        int32_t weight = is_among(cards, card) || is_among(old, card) ? 0 : weight_of(world, table, card);
        if (rng_reservoir_pick(&world->gift_rng, &total, weight)) drawn = card;
    }
    return drawn;
}

static int32_t cards_due(const World *world, TableId table) {
    if (table == TABLE_RELIC) return int_max(1, world->knight.relic_cards);
    int32_t cards = OFFER_COUNT;
    for (int32_t i = 0; i < arrcount(world->knight.relics); i++)
        cards += defs_relic(world->defs, world->knight.relics[i])->cards;
    return int_max(1, cards);
}

void deck_deal(World *world, TableId table, Ref cards[OFFER_COUNT], const Ref old[OFFER_COUNT]) {
    bool is_first_pick = world->knight.level - world->knight.picks == 1;
    for (int32_t i = 0; i < cards_due(world, table); i++) {
        /* One offer always fires, and on the first pick all do. */
        if (!cards[i] && table == TABLE_GIFT && (i == 0 || is_first_pick))
            cards[i] = draw(world, table, cards, old, true);
        if (!cards[i]) cards[i] = draw(world, table, cards, old, false);
        if (!cards[i] && old[0]) cards[i] = draw(world, table, cards, NO_CARDS, false);
    }
}

bool deck_has_others(const World *world, TableId table, const Ref cards[OFFER_COUNT]) {
    for (Ref card = 1; card <= defs_count(world->defs, table); card++)
        if (!is_among(cards, card) && weight_of(world, table, card)) return true;
    return false;
}
