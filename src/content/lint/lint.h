/* Warnings of content that loads but cannot work, such as a wand with no spell or a floor with no way out.
 *
 * They are never errors, so that whatever has loaded once still does. Each is given only where it is certain: anything
 * that hangs on a formula or a condition gets the benefit of the doubt. */
#pragma once

#include "defs/defs.h"
#include "hocon/value.h"

/* `root` is the tree that the definitions were read from, without an error. A mod is free to leave the game's own
 * definitions unused, so nothing is said of that for files in `game_folder`, unless it is NULL. */
void lint_content(const Defs *defs, const HoconValue *root, const char *game_folder, Diagnostics *diagnostics);
