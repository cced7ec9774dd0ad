/* Choosing among the moves that every turn offers: four steps or blows, a wait, and four leaps. */
#pragma once

#include "bot/errands.h"

typedef struct Option {
    Command command;
    int32_t score;  /* in hundredths of a hit point */
    int32_t damage; /* to expect after it */
} Option;

Option movement_best(const Outlook *outlook, const Errands *errands, Rng *rng);

/* The cost of the damage expected on a cell. It weighs more when the knight is low on hp. */
int32_t movement_pain(const Outlook *outlook, int32_t damage);
