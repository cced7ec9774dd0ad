/* The HOCON that turns the shipped content into a recording's, when it is merged over it. */
#pragma once

#include "base/memory/buffer.h"
#include "defs/defs.h"

/* With this, a patch loads as a scenario even if it has no map, for a caller who has a world of its own to play. */
#define CONTENT_PATCH_STATE_STAND_IN "state {}\n"

/* Appends what differs; or with `in_full`, every section afresh, which no inheritance in the shipped files can
 * disturb. A scenario's `state`, `commands` and `expect` are left out. */
void content_patch_write(const Defs *shipped, const Defs *own, bool in_full, Buffer *text);
