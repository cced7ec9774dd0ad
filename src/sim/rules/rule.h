/* What a rule is. Each lives in a file of its own and has a row in table.c; content says which are in force. */
#pragma once

#include "sim/rules/move.h"

typedef enum Mover { MOVER_KNIGHT = 1, MOVER_ENEMY = 2, MOVER_ANY = 3 } Mover;

#define ANY_MOVE (COMMAND_BIT(COMMAND_COUNT) - 1)

/* What a refusal comes to. The interface and the bots go by this, and never by a rule's name. Every rule must say. */
typedef enum RuleOutcome {
    RULE_BLOCKS = 1, /* the mover gains nothing by it */
    RULE_STRIKES,    /* it attacks what is in the way */
    RULE_COLLECTS,   /* it takes what lay there, after which the same move may be allowed */
    RULE_INTERACTS   /* it opens, talks to or uses what is there */
} RuleOutcome;

/* What a refusal does to a charge. */
typedef enum ChargeOutcome { CHARGE_ENDS, CHARGE_GOES_ON, CHARGE_CRASHES } ChargeOutcome;

typedef struct Rule {
    const char *name;
    RuleOutcome outcome;
    uint32_t moves; /* the COMMAND_BIT of each kind of move that it is about */
    Mover movers;
    bool always; /* it leads every chain, listed or not, since the others count on it */
    /* If either is set, it refuses only where the cell ahead has one of these TileFlags or holds one of these roles,
     * and is not asked elsewhere. They only save time. */
    uint16_t needs_flags, needs_roles;
    /* Must change nothing: previews and the AI ask too. */
    bool (*refuses)(const World *world, const Move *move);
    void (*consequence)(World *world, const Move *move);
    bool casts;          /* after that, the mover casts the `ability` that content gives with the rule */
    const char *message; /* the key of what the player is told */
    bool takes_turn;     /* its refusal uses up the knight's turn */
    ChargeOutcome on_charge;
} Rule;

/* Both are NULL past the end of the table. */
const Rule *rule_at(int32_t row);
const char *rule_name(int32_t row);
