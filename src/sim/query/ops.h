/* The tables of actions, conditions and tree nodes, as the content loader and the manual see them. */
#pragma once

#include "defs/op.h"

/* A row of the family's table, or NULL past its end. */
const OpSignature *op_signature(OpFamily family, int32_t type);
