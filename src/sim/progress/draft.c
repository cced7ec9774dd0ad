#include "sim/progress/draft.h"

#include <string.h>

#include "sim/effects/cast.h"
#include "sim/progress/deck.h"
#include "sim/progress/gifts.h"
#include "sim/progress/relics.h"

static const Ref NO_CARDS[OFFER_COUNT] = {0};

static void clear(Ref cards[OFFER_COUNT]) {
    memcpy(cards, NO_CARDS, sizeof NO_CARDS);
}

Offers draft_offers(const World *world) {
    const Knight *knight = &world->knight;
    Offers offers = {OFFER_GIFTS, .table = TABLE_GIFT};
    const Ref *cards = NO_CARDS;
    if (knight->picks && knight->offers[0]) {
        cards = knight->offers;
        if (defs_gift(world->defs, cards[0])->stem && !gift_held(world, cards[0])) offers.kind = OFFER_BRANCHES;
    } else if (knight->relic_picks) {
        cards = knight->relic_offers;
        offers = (Offers){OFFER_RELICS, .table = TABLE_RELIC};
    }
    for (; offers.count < OFFER_COUNT && cards[offers.count]; offers.count++)
        offers.cards[offers.count] = cards[offers.count];
    return offers;
}

static Ref *cards_of(World *world, Offers offers) {
    return offers.kind == OFFER_RELICS ? world->knight.relic_offers : world->knight.offers;
}

static void end_pick(World *world, Offers offers) {
    clear(cards_of(world, offers));
    if (offers.kind == OFFER_RELICS)
        world->knight.relic_picks--;
    else
        world->knight.picks--;
}

static void make_up_for_a_pick(World *world) {
    cast_apply_to(cast_from(world, world_knight(world)), world_mode(world)->draft.on_skip, world_knight(world));
}

static void deal_gifts(World *world) {
    Knight *knight = &world->knight;
    clear(knight->offers);
    if (knight->level - knight->picks == 1 && world->setup.first_gift)
        knight->offers[0] = world->setup.first_gift;
    else
        deck_deal(world, TABLE_GIFT, knight->offers, NO_CARDS);
}

void draft_prepare(World *world) {
    Knight *knight = &world->knight;
    if (knight->picks && !knight->offers[0]) deal_gifts(world);
    for (; knight->picks && !knight->offers[0]; knight->picks--) make_up_for_a_pick(world);
    if (knight->picks || !knight->relic_picks || knight->relic_offers[0]) return;
    deck_deal(world, TABLE_RELIC, knight->relic_offers, NO_CARDS);
    if (!knight->relic_offers[0]) knight->relic_picks = 0;
}

TokenBar draft_bar(const World *world, Token token) {
    Offers offers = draft_offers(world);
    if (offers.kind == OFFER_BRANCHES || (offers.kind == OFFER_RELICS && token == TOKEN_BANISH)) return TOKEN_NOT_HERE;
    if (offers.kind == OFFER_RELICS && token == TOKEN_SKIP) return TOKEN_ALLOWED;
    if (!world->knight.tokens[token]) return TOKEN_NONE_LEFT;
    return token == TOKEN_REROLL && !deck_has_others(world, offers.table, offers.cards) ? TOKEN_NO_OTHER_CARDS
                                                                                        : TOKEN_ALLOWED;
}

const char *token_bar_message(TokenBar bar) {
    static const char *const KEYS[] = {
        [TOKEN_ALLOWED] = "",
        [TOKEN_NONE_LEFT] = "message.no-token",
        [TOKEN_NOT_HERE] = "message.not-with-these-cards",
        [TOKEN_NO_OTHER_CARDS] = "message.no-other-cards",
    };
    return KEYS[bar];
}

void draft_take(World *world, int32_t choice) {
    Offers offers = draft_offers(world);
    Ref card = offers.cards[choice];
    if (offers.kind == OFFER_GIFTS && gift_forks_next(world, card)) {
        clear(world->knight.offers);
        gift_branches(world, card, world->knight.offers);
        return;
    }
    end_pick(world, offers);
    if (offers.kind == OFFER_RELICS)
        relic_grant(world, card);
    else if (world_mode(world)->draft.evolutions && gift_ready_to_become(world, card))
        gift_evolve(world, gift_ready_to_become(world, card));
    else
        gift_grant(world, card);
}

static void spend(World *world, Token token, Ref gift) {
    int32_t before = world->knight.tokens[token]--;
    event_emit(world, EVENT_TOKEN_SPENT, world_knight(world))->token_spent =
        (TokenEvent){token, before, before - 1, gift};
}

void draft_reroll(World *world) {
    Offers offers = draft_offers(world);
    spend(world, TOKEN_REROLL, 0);
    clear(cards_of(world, offers));
    deck_deal(world, offers.table, cards_of(world, offers), offers.cards);
}

void draft_skip(World *world) {
    Offers offers = draft_offers(world);
    end_pick(world, offers);
    if (offers.kind == OFFER_RELICS) return;
    spend(world, TOKEN_SKIP, 0);
    make_up_for_a_pick(world);
}

/* Another card takes its place. If none can, the rest close up. */
void draft_banish(World *world, int32_t choice) {
    Ref *cards = world->knight.offers;
    spend(world, TOKEN_BANISH, cards[choice]);
    arrput(world->knight.banished, cards[choice]);
    cards[choice] = 0;
    deck_deal(world, TABLE_GIFT, cards, NO_CARDS);
    for (int32_t i = choice; i + 1 < OFFER_COUNT && !cards[i]; i++) {
        cards[i] = cards[i + 1];
        cards[i + 1] = 0;
    }
}

void draft_give_tokens(World *world, Token token, int32_t count) {
    int32_t before = world->knight.tokens[token], after = int_clamp(int_add(before, count), 0, TOKEN_LIMIT);
    if (after == before) return;
    world->knight.tokens[token] = after;
    event_emit(world, EVENT_TOKEN_GAINED, world_knight(world))->token_gained =
        (TokenEvent){token, before, .after = after};
}

void draft_owe_relic(World *world, int32_t cards) {
    Knight *knight = &world->knight;
    knight->relic_cards = knight->relic_picks ? int_max(knight->relic_cards, cards) : cards;
    knight->relic_picks = int_min(knight->relic_picks + 1, TOKEN_LIMIT);
}
