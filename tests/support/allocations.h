/* Counts heap allocations, for tests that warm code makes none. Link bw_allocations. */
#pragma once

#include "base/core.h"

/* Calls to memory_alloc and memory_resize since the last call to this. */
int32_t allocations_take_count(void);
