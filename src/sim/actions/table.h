/* The table of every action that content can use. */
#pragma once

#include "sim/aim/action.h"

/* NULL past the end of the table. */
const ActionType *action_type(int32_t row);
