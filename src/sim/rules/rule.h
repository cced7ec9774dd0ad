/* What a rule is. Each lives in a file of its own and has a row in table.c; content says which are in force. */
#pragma once

#include "sim/rules/rulebook.h"

typedef enum Mover { MOVER_KNIGHT = 1, MOVER_ENEMY = 2, MOVER_ANY = 3 } Mover;

#define ON(type) (1u << (type))
#define ON_ANY_MOVE (ON(COMMAND_COUNT) - 1)

typedef struct Rule {
    const char *name;
    uint32_t moves; /* ON() of each kind of move that it is about */
    Mover movers;
    bool always; /* it leads every chain, listed or not, since the others count on it */

    /* Must change nothing: previews and the AI ask too. */
    bool (*refuses)(const World *world, const Move *move);
    void (*consequence)(World *world, const Move *move);
    const char *message; /* the key of what the player is told */
    bool takes_turn;     /* its refusal uses up the knight's turn */
} Rule;

/* NULL past the end of the table. */
const Rule *rule_at(int32_t row);

/* Makes the move happen, once no rule has refused it. Returns whether it takes a turn. */
bool move_perform(World *world, const Move *move);
