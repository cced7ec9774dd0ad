/* What follows from removing a definition, as in `enemies.cog-rat = null`.
 *
 * Each entry of a list that names it goes too, be it in a region's enemies, a room's legend or an ability's actions,
 * and a condition about it never holds. A task that placed it is removed in turn. Whatever else needs it is left for
 * the loader to report. The loader also finds these mentions, in a trial reading, since only it knows which words
 * are ids. */
#pragma once

#include "hocon/value.h"

const HoconValue *removals_apply(Arena *arena, const HoconValue *root);
