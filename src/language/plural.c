#include "language/plural.h"

#include <string.h>

/* No language has a form that first appears past this, but for whole millions. */
enum { COUNTS_TRIED = 200, MOST_DIGITS = 9 };

const char *const PLURAL_NAMES[PLURAL_COUNT] = {"zero", "one", "two", "few", "many", "other"};
const PluralRules ENGLISH_PLURALS = {{[PLURAL_ONE] = "n = 1"}};

/* A condition is worked out as it is read. */
typedef struct Reading {
    const char *at;
    uint64_t count;
    const char *fault; /* the first place that made no sense */
} Reading;

static bool take(Reading *reading, const char *word) {
    reading->at += strspn(reading->at, " ");
    bool found = !reading->fault && strncmp(reading->at, word, strlen(word)) == 0;
    if (found) reading->at += strlen(word);
    return found;
}

static void fail(Reading *reading) {
    if (!reading->fault) reading->fault = reading->at;
}

static uint64_t take_number(Reading *reading) {
    reading->at += strspn(reading->at, " ");
    size_t digits = strspn(reading->at, "0123456789");
    if (!digits || digits > MOST_DIGITS) fail(reading);
    uint64_t number = 0;
    while (!reading->fault && digits--) number = number * 10 + (uint64_t)(*reading->at++ - '0');
    return number;
}

/* Counts are whole, so the operands that tell of fractions and exponents are 0. */
static uint64_t take_operand(Reading *reading) {
    static const char *const ZEROES[] = {"v", "w", "f", "t", "c", "e"};
    if (take(reading, "n") || take(reading, "i")) return reading->count;
    for (int32_t i = 0; i < COUNT_OF(ZEROES); i++)
        if (take(reading, ZEROES[i])) return 0;
    fail(reading);
    return 0;
}

/* "n % 10 != 2..4, 7" */
static bool take_relation(Reading *reading) {
    uint64_t value = take_operand(reading);
    if (take(reading, "%")) {
        uint64_t divisor = take_number(reading);
        if (divisor) value %= divisor;
        if (!divisor) fail(reading);
    }
    bool negated = take(reading, "!="), listed = false;
    if (!negated && !take(reading, "=")) fail(reading);
    do {
        uint64_t least = take_number(reading), most = take(reading, "..") ? take_number(reading) : least;
        listed |= value >= least && value <= most;
    } while (take(reading, ","));
    return listed != negated;
}

static bool take_condition(Reading *reading) {
    bool any = false;
    do {
        bool all = true;
        do {
            all &= take_relation(reading);
        } while (take(reading, "and"));
        any |= all;
    } while (take(reading, "or"));
    /* CLDR's own files list samples after an @. */
    if (*reading->at && *reading->at != '@') fail(reading);
    return any && !reading->fault;
}

Plural plural_named(const char *name, size_t length) {
    Plural form = 0;
    while (form < PLURAL_COUNT &&
           (strlen(PLURAL_NAMES[form]) != length || memcmp(PLURAL_NAMES[form], name, length) != 0))
        form++;
    return form;
}

Plural plural_of(const PluralRules *rules, int64_t count) {
    uint64_t size = count < 0 ? 0 - (uint64_t)count : (uint64_t)count;
    for (Plural form = 0; form < PLURAL_OTHER; form++)
        if (rules->conditions[form] && take_condition(&(Reading){rules->conditions[form], size, NULL})) return form;
    return PLURAL_OTHER;
}

bool plural_is_used(const PluralRules *rules, Plural form) {
    for (int64_t count = 0; count < COUNTS_TRIED; count++)
        if (plural_of(rules, count) == form) return true;
    return false;
}

const char *plural_condition_fault(const char *condition) {
    Reading reading = {.at = condition};
    take_condition(&reading);
    return reading.fault;
}
