/* Which form a count takes in a language, by the rules of Unicode's CLDR. */
#pragma once

#include "base/core.h"

typedef enum Plural { PLURAL_ZERO, PLURAL_ONE, PLURAL_TWO, PLURAL_FEW, PLURAL_MANY, PLURAL_OTHER, PLURAL_COUNT } Plural;

extern const char *const PLURAL_NAMES[PLURAL_COUNT];

/* The condition of each form that a language has, such as "n % 10 = 2..4 and n % 100 != 12..14"; else NULL. */
typedef struct PluralRules {
    const char *conditions[PLURAL_OTHER];
} PluralRules;

extern const PluralRules ENGLISH_PLURALS;

/* PLURAL_COUNT if these `length` bytes name no form. */
Plural plural_named(const char *name, size_t length);

Plural plural_of(const PluralRules *rules, int64_t count);

/* Whether any count that the game shows can take this form. Russian keeps `other` for fractions, so none does. */
bool plural_is_used(const PluralRules *rules, Plural form);

/* The rest of the condition from where it stops making sense, or NULL if it is sound. */
const char *plural_condition_fault(const char *condition);
