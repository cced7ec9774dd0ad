/* The draft: the cards on the table, and what the player may do with them. Nothing here takes a turn.
 *
 * Each level is a pick of gifts. Taking the card of a gift that is due to fork lays its branches out in place of the
 * cards, and the pick is spent on one of those. Choices of a relic wait until no pick is left. */
#pragma once

#include "sim/world/world.h"

typedef enum OfferKind { OFFER_GIFTS, OFFER_BRANCHES, OFFER_RELICS } OfferKind;

typedef struct Offers {
    OfferKind kind;
    TableId table;
    Ref cards[OFFER_COUNT];
    int32_t count; /* 0 if there is nothing to choose */
} Offers;

Offers draft_offers(const World *world);

/* Deals, if he is owed a choice and the table is empty. */
void draft_prepare(World *world);

/* Why a token cannot be spent on the cards that lie there. */
typedef enum TokenBar { TOKEN_ALLOWED, TOKEN_NONE_LEFT, TOKEN_NOT_HERE, TOKEN_NO_OTHER_CARDS } TokenBar;

/* Relics may always be skipped, and that costs no token. */
TokenBar draft_bar(const World *world, Token token);

/* The key of the text that says so. */
const char *token_bar_message(TokenBar bar);

/* The rules have allowed these. */
void draft_take(World *world, int32_t choice);
void draft_reroll(World *world);
void draft_skip(World *world);
void draft_banish(World *world, int32_t choice);

/* A negative count takes as many as he has. */
void draft_give_tokens(World *world, Token token, int32_t count);

/* Owes him a choice among so many relics. */
void draft_owe_relic(World *world, int32_t cards);
