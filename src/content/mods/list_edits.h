/* Edits to a list, written as entries of that list:
 *
 *   regions.mossy-verge.enemies += { remove = cog-rat }
 *   regions.mossy-verge.enemies += { change = treant, to { weight = 20 } }
 *   modes.run.floors += { insert = { region = bog }, after = 2 }
 *
 * To HOCON these are entries like any other, so they pile up in the order of the mods and are inherited with their
 * list. They are carried out once the tree is resolved, and nothing later sees them. */
#pragma once

#include "hocon/value.h"

/* The tree with every edit in its content carried out. Faults go to `diagnostics`. */
const HoconValue *list_edits_apply(Arena *arena, const HoconValue *root, Diagnostics *diagnostics);
