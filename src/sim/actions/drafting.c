/* Actions on the draft: its tokens, relics, and the countdowns of gifts. */
#include "sim/effects/cast.h"
#include "sim/progress/draft.h"
#include "sim/progress/relics.h"

typedef struct GainTokenArguments {
    int32_t token;
    Formula count;
} GainTokenArguments;

static void gain_token(const Cast *cast, const void *arguments, Entity *target) {
    const GainTokenArguments *given = arguments;
    draft_give_tokens(cast->world, (Token)given->token, cast_roll(cast, &given->count, target));
}

const ActionType ACTION_GAIN_TOKEN = {
    {"GainToken",
     {PARAM(CHOICE, "token", GainTokenArguments, token, .choices = TOKEN_NAMES, .required = true),
      PARAM(FORMULA, "count", GainTokenArguments, count, .fallback = 1)}},
    .run = gain_token,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct OfferRelicsArguments {
    int32_t cards;
} OfferRelicsArguments;

static void offer_relics(const Cast *cast, const void *arguments, Entity *target) {
    const OfferRelicsArguments *given = arguments;
    (void)target;
    draft_owe_relic(cast->world, given->cards);
}

const ActionType ACTION_OFFER_RELICS = {
    {"OfferRelics",
     {PARAM(NUMBER, "cards", OfferRelicsArguments, cards, .fallback = OFFER_COUNT, .least = 1, .most = OFFER_COUNT)}},
    .run = offer_relics,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct GiveRelicArguments {
    Ref relic;
} GiveRelicArguments;

static void give_relic(const Cast *cast, const void *arguments, Entity *target) {
    const GiveRelicArguments *given = arguments;
    (void)target;
    if (!world_is_lost(cast->world)) relic_grant(cast->world, given->relic);
}

const ActionType ACTION_GIVE_RELIC = {
    {"GiveRelic", {PARAM(REF, "relic", GiveRelicArguments, relic, .table = TABLE_RELIC, .required = true)}},
    .run = give_relic,
    .on_source = true,
    .needs_only_a_place = true,
};

typedef struct WindGiftsArguments {
    Formula turns;
} WindGiftsArguments;

static void wind_gifts(const Cast *cast, const void *arguments, Entity *target) {
    const WindGiftsArguments *given = arguments;
    Knight *knight = &cast->world->knight;
    int32_t turns = int_max(0, cast_roll(cast, &given->turns, target));
    for (int32_t i = 0; i < arrcount(knight->gifts); i++)
        knight->gifts[i].countdown = int_max(1, knight->gifts[i].countdown - turns);
}

const ActionType ACTION_WIND_GIFTS = {
    {"WindGifts", {PARAM(FORMULA, "turns", WindGiftsArguments, turns, .fallback = 1)}},
    .run = wind_gifts,
    .on_source = true,
    .needs_only_a_place = true,
};
