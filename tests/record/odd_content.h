/* Writes random but valid scenarios that combine whatever actions, conditions and nodes the core registers. */
#pragma once

#include "base/memory/buffer.h"

/* Each section that it fills has the ids odd-0, odd-1 and so on, this many. */
enum { ODD_KINDS = 4 };

void odd_content_write(uint64_t seed, Buffer *text);
