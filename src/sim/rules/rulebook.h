/* The rulebook: every move, the knight's or an enemy's, goes through the mode's chain of rules.
 *
 * Content lists the rules in force, in order of priority, with their conditions and overrides. At the start of a game
 * that list is sorted into one chain for each kind of mover and move, so a horde's step asks only the few rules that
 * are about it. The first rule that refuses ends the chain, and its consequence happens in place of the move: that is
 * how a step becomes a blow, or opens a chest. Asking is apart from executing and changes nothing, so that enemies,
 * bots and the interface may ask freely. */
#pragma once

#include "sim/rules/rule.h"

typedef struct Outcome {
    const Rule *refusal; /* NULL if the move was made */
    bool takes_turn;
} Outcome;

/* The rule that would refuse the move, or NULL. Changes nothing. */
const Rule *rulebook_ask(const World *world, const Move *move);

/* Either the first refusal's consequence happens, or the move does. */
Outcome rulebook_execute(World *world, const Move *move);

/* Makes the move if the rules allow it, and otherwise changes nothing. */
bool rulebook_try(World *world, const Move *move);

/* Sorts the rules of the world's mode, hero and twists into chains. The result is one block, for memory_free. */
struct Rulebook *rulebook_create(const World *world);
