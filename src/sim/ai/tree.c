/* Walking a behaviour tree: the nodes that hold other nodes. */
#include "sim/ai/node.h"

static void trace_node(const Mind *mind, const Op *node, NodeResult result) {
    Event *event = event_emit(mind->world, EVENT_NODE_RAN, mind->self);
    event->node_ran.name = node->signature->name;
    event->node_ran.id = node->id;
    event->node_ran.depth = mind->depth;
    event->node_ran.result = result;
}

NodeResult node_run(Mind *mind, const Op *node) {
    NodeResult result;
    if (node->family == OP_CONDITION) {
        Query query = mind_query(mind);
        result = condition_holds(&query, node) ? NODE_PASSED : NODE_FAILED;
    } else {
        mind->depth++;
        result = node_type_of(node)->run(mind, node->arguments);
        mind->depth--;
    }
    if (mind->world->tracing) trace_node(mind, node, result);
    return result;
}

/* The one of these that holds the node to resume at, or the first. */
static int32_t first_to_run(const Mind *mind, OpList nodes) {
    for (int32_t i = 0; mind->resume && i < nodes.count; i++)
        if (mind->resume >= nodes.items[i].id && mind->resume <= nodes.items[i].last_id) return i;
    return 0;
}

NodeResult nodes_select(Mind *mind, OpList nodes) {
    for (int32_t i = first_to_run(mind, nodes); i < nodes.count; i++) {
        NodeResult result = node_run(mind, &nodes.items[i]);
        if (result != NODE_FAILED) return result;
    }
    return NODE_FAILED;
}

typedef struct SelectorArguments {
    OpList nodes;
} SelectorArguments;

static NodeResult selector(Mind *mind, const void *arguments) {
    const SelectorArguments *given = arguments;
    return nodes_select(mind, given->nodes);
}

const NodeType NODE_SELECTOR = {
    {"Selector", {PARAM(NODES, "nodes", SelectorArguments, nodes, .required = true)}},
    .run = selector,
};

/* One action at a time: after each, it notes where to go on from. */
typedef struct SequenceArguments {
    OpList nodes;
} SequenceArguments;

static NodeResult sequence(Mind *mind, const void *arguments) {
    const SequenceArguments *given = arguments;
    OpList nodes = given->nodes;
    Behaviour *behaviour = &mind->self->behaviour;
    for (int32_t i = first_to_run(mind, nodes); i < nodes.count; i++) {
        NodeResult result = node_run(mind, &nodes.items[i]);
        if (result == NODE_ACTED && !behaviour->resume && i + 1 < nodes.count)
            behaviour->resume = nodes.items[i + 1].id;
        if (result != NODE_PASSED) return result;
    }
    return NODE_PASSED;
}

const NodeType NODE_SEQUENCE = {
    {"Sequence", {PARAM(NODES, "nodes", SequenceArguments, nodes, .required = true)}},
    .run = sequence,
};
