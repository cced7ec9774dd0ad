/* Going through all the files that a mod brings, whether content names them or not. */
#pragma once

#include "base/text/diagnostics.h"
#include "content/files/assets.h"

/* The ordinary files below a folder, each by its path from there: a growable array for the caller to arrfree. Links
 * that lead out of the folder are left out, and it gives up at a depth and a count that no mod reaches. */
const char **survey_files(Arena *arena, const char *folder);

/* The one among them that the name has, in any letter case, or NULL. They end with NULL. */
const char *survey_extension_among(const char *name, const char *const *extensions);

/* Warns of each file of the mods that looks meant for the game and would be passed over, on this system or another:
 * for its letter case, for its format, or for another file of the same id. */
void survey_warn_of_strays(const ContentDesc *desc, Diagnostics *diagnostics);
