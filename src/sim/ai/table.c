/* Every node that a behaviour tree can hold, besides conditions. */
#include "sim/ai/node.h"

#define EACH_ROW(X)                                                                                                    \
    X(NODE_SELECTOR)                                                                                                   \
    X(NODE_SEQUENCE)                                                                                                   \
    X(NODE_CHASE)                                                                                                      \
    X(NODE_APPROACH)                                                                                                   \
    X(NODE_STRIKE)                                                                                                     \
    X(NODE_FLEE)                                                                                                       \
    X(NODE_KEEP_DISTANCE)                                                                                              \
    X(NODE_LINE_UP)                                                                                                    \
    X(NODE_WANDER)                                                                                                     \
    X(NODE_GUARD)                                                                                                      \
    X(NODE_ESCORT)                                                                                                     \
    X(NODE_FOLLOW)                                                                                                     \
    X(NODE_HUNT)                                                                                                       \
    X(NODE_EAT_CRYSTALS)                                                                                               \
    X(NODE_WAIT)                                                                                                       \
    X(NODE_SLEEP)                                                                                                      \
    X(NODE_WAKE)                                                                                                       \
    X(NODE_WIND_UP)                                                                                                    \
    X(NODE_CAST)                                                                                                       \
    X(NODE_DO)

#define DECLARE(row) extern const NodeType row;
#define ADDRESS(row) &(row),
EACH_ROW(DECLARE)
static const NodeType *const TABLE[] = {EACH_ROW(ADDRESS)};

const NodeType *node_type(int32_t row) {
    return row >= 0 && row < COUNT_OF(TABLE) ? TABLE[row] : NULL;
}
