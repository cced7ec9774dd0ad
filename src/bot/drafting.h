/* How a bot picks its cards, and when it spends a token. */
#pragma once

#include "bot/bot.h"

Command drafting_next(const World *world, Policy policy, Rng *rng);

/* What a relic is worth to a bot, by its perks alone. It leaves one that is not above 0. */
int32_t drafting_rate_relic(const World *world, Ref relic);
