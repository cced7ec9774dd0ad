#include "sim/query/ops.h"

#include "sim/actions/table.h"
#include "sim/ai/node.h"
#include "sim/conditions/condition.h"

const OpSignature *op_signature(OpFamily family, int32_t type) {
    switch (family) {
    case OP_ACTION: return action_type(type) ? &action_type(type)->signature : NULL;
    case OP_CONDITION: return condition_type(type) ? &condition_type(type)->signature : NULL;
    case OP_NODE: return node_type(type) ? &node_type(type)->signature : NULL;
    }
    return NULL;
}
