/* The draft: how a mode deals its cards, and the relics that come besides gifts. */
#pragma once

#include "defs/ability.h"

/* What the player spends to steer the draft. Each has a command of the same name. */
typedef enum Token { TOKEN_REROLL, TOKEN_SKIP, TOKEN_BANISH, TOKEN_COUNT } Token;

enum { TOKEN_LIMIT = 99, GIFT_SLOT_LIMIT = 16, OFFER_COUNT = 3 };

/* With none of these keys, a level-up is three cards and no more. */
typedef struct DraftDef {
    int32_t tokens[TOKEN_COUNT]; /* `rerolls`, `skips` and `banishes` to start with; 0..TOKEN_LIMIT */
    OpList on_skip;              /* actions, on the knight; also for a pick with nothing left to offer */
    bool forks;                  /* a gift that has branches must take one */
    bool evolutions;             /* one that is ready comes up as a card, and not only in a chest */
    /* The level at which a slot opens; `amount` is its number, from 1. */
    Formula gift_slot_level, passive_slot_level;
    Formula evolution_level; /* the same, for his first evolution, his second and so on */
} DraftDef;

/* It lasts for the rest of the run. Its description says what it gives. */
typedef struct RelicDef {
    DefHead head;
    const char *drawback; /* what it costs; default "" */
    Perks perks;
    OpList on_gain;                    /* actions, on the knight */
    int32_t weight;                    /* default 10, 0..100000 */
    OpList when;                       /* conditions about the knight, without dice, for it to be dealt */
    int32_t gift_slots, passive_slots; /* added to the mode's; -16..16 */
    int32_t cards;                     /* added to the cards of a level-up; -2..0 */
} RelicDef;

extern const char *const TOKEN_NAMES[]; /* ends with NULL */
