/* Whether two loads of content make the same game: for telling a mod that changes play from a translation or a skin. */
#pragma once

#include "defs/defs.h"
#include "hocon/value.h"

/* True if they differ only in words, pictures and sounds. Any difference that is not known to be one of those counts.
 */
bool content_plays_alike(const Defs *first, const Defs *second);

/* Changes with any part of a scenario's tree that is read only as it starts, and so is beyond a reload. */
uint64_t content_hash_of_start(const HoconValue *scenario);
