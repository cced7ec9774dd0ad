/* Choosing among the moves that every turn offers: four steps or blows, a wait, and four leaps. */
#pragma once

#include "bot/errands.h"

typedef struct Option {
    Command command;
    int32_t score; /* in hundredths of a hit point */
} Option;

/* The score of a move that gains something and takes no turn, such as scooping. Nothing beats it. */
enum { OPTION_IS_FREE = INT32_MAX };

Option movement_best(const Outlook *outlook, Errands *errands, Rng *rng);

/* What the harm in a forecast weighs, which is more when he has little to spare. */
int32_t movement_pain(const Outlook *outlook, const Forecast *forecast);
