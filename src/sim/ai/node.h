/* What a behaviour-tree node is. Each is defined beside its handler, and has a row in table.c. */
#pragma once

#include "sim/conditions/condition.h"
#include "sim/rules/rulebook.h"

/* One enemy deciding on one action. */
typedef struct Mind {
    World *world;
    Entity *self, *quarry;
    const Flow *flow; /* that it steers by */
    int32_t resume;   /* the node at which the last action left a sequence, or 0 */
    int32_t depth;
} Mind;

typedef struct NodeType {
    OpSignature signature;
    NodeResult (*run)(Mind *mind, const void *arguments);
} NodeType;

/* NULL past the end of the table. */
const NodeType *node_type(int32_t row);

static inline const NodeType *node_type_of(const Op *node) {
    return (const NodeType *)node->signature;
}

/* Runs a node, or a condition that stands as one. */
NodeResult node_run(Mind *mind, const Op *node);

/* Runs each until one does not fail. */
NodeResult nodes_select(Mind *mind, OpList nodes);

/* What a node's searches are charged to; NULL if they are free. Once it is spent, every search finds nothing. */
static inline int32_t *mind_search_fuel(const Mind *mind) {
    return mind->world->defs->corrections.bounded_search ? &mind->world->scratch.search_fuel : NULL;
}

/* Pays for a search, and says whether there was fuel for it. */
static inline bool mind_spend(const Mind *mind, int32_t work) {
    return search_spend(mind_search_fuel(mind), work);
}

static inline Query mind_query(const Mind *mind) {
    return (Query){.scope = {.world = mind->world, .source = mind->self, .target = mind->quarry},
                   .subject = mind->self,
                   .rng = &mind->world->combat_rng,
                   .search_fuel = mind_search_fuel(mind)};
}

/* Sends a step through the rulebook, whatever comes of it. */
NodeResult mind_step(Mind *mind, Direction direction);

/* Takes the step only if the rules allow it. */
NodeResult mind_try_step(Mind *mind, Direction direction);

/* The same, unless it fears the ground there. */
NodeResult mind_try_safe_step(Mind *mind, Direction direction);

/* Along the longer axis if it can, or else the shorter. */
NodeResult mind_head_for(Mind *mind, Cell goal);

/* One step along its flow field. */
NodeResult mind_approach(Mind *mind);
NodeResult mind_flee(Mind *mind);
NodeResult mind_wander(Mind *mind);
