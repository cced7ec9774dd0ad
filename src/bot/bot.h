/* Players made of code. A bot knows only what the screen would show, and answers with ordinary commands. */
#pragma once

#include "sim/query/query.h"

typedef enum Policy {
    POLICY_SKILLED,
    POLICY_RANDOM,
    POLICY_IDLE,     /* waits */
    POLICY_CAMP,     /* stands and strikes */
    POLICY_RUSH,     /* fights as well as `skilled`, but goes out of its way for nothing except the portal */
    POLICY_CASUAL,   /* reads the tags and no further, slips now and then, and opens its pack only in trouble */
    POLICY_PACKLESS, /* `skilled`, but never uses an item */
    POLICY_LINGER,   /* `skilled`, but stays on for some waves once the portals are open */
    POLICY_COUNT
} Policy;

extern const char *const POLICY_NAMES[]; /* ends with NULL */

typedef struct Bot Bot;

/* The seed is for the bot's own random choices: it never draws on the world's streams. */
Bot *bot_create(Policy policy, uint64_t seed);
void bot_destroy(Bot *bot);

Command bot_decide(Bot *bot, const World *world);
