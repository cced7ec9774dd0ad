/* Finds font files by name, without the cost of starting fontconfig. */
#pragma once

#include "base/memory/arena.h"

/* The path of the file called `name` in DATA_FOLDER/fonts or a system font folder, or NULL. `family` is the folder
 * that Debian keeps it in, which is tried before any search. */
const char *font_file_find(Arena *arena, const char *data_folder, const char *family, const char *name);
