/* A creature's stats: `stats { STR = 3 }`, and built-in ones that stand directly in their owner. */
#pragma once

#include "content/reader/references.h"

/* For a RecordSpec's takes_key. */
bool stats_take_key(Loader *loader, Suggestion *key);

/* Reads them from the owner's object, over their defaults. `hp` is the owner's own, which max-hp defaults to.
 * With `blow`, damage may be a formula: it goes there, and the stat is its average. */
void stats_read(Loader *loader, const HoconValue *owner, int32_t hp, StatBlock *stats, Formula *blow);

/* Reads one, within the range that the core needs of it. */
void stats_read_one(Loader *loader, Ref stat, const char *key, const HoconValue *value, int32_t *number);
