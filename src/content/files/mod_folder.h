/* From what a player points at to the folder that holds a mod.conf. It may be that folder, the file itself, a zip, or
 * a folder round either, as unpacking leaves one. All else that deals with a mod takes the folder. */
#pragma once

#include "base/memory/arena.h"

/* If the path leads to no mod, it is given back. A folder may lie in a zip, or be one. */
const char *mod_folder(Arena *arena, const char *path);

/* Why the path leads to no mod; NULL if it leads to one. */
const char *mod_folder_problem(Arena *arena, const char *path);

const char *mod_file(Arena *arena, const char *folder);

/* What the mod at this path is called in the settings: its name, less any ".zip". */
const char *mod_id(Arena *arena, const char *path);

/* The names in a folder, less those that systems and archivers leave there: a growable array to arrfree. */
const char **mod_list_folder(Arena *arena, const char *folder);
