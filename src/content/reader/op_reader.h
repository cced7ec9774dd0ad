/* Reads actions, conditions and tree nodes by the signatures in the core's tables. defs/op.h gives the syntax. */
#pragma once

#include "content/reader/references.h"

extern const ValueType OPS_TYPE; /* an OpList of `family` */

/* Numbers the nodes of a tree, parents first, starting after `last_id`. Returns the last number given. */
int32_t op_number_nodes(OpList nodes, int32_t last_id);

/* Conditions that the interface evaluates whenever it likes, so that they may not use random numbers. */
extern const ValueType STEADY_CONDITIONS_TYPE;
