/* The mods that lie in a folder. */
#pragma once

#include "hocon/value.h"

typedef struct ModInfo {
    const char *id; /* its folder's name */
    const char *folder;
    const char *name;        /* `mod.name`; the id if it has none, or is too broken to tell */
    const char *description; /* `mod.description`, or "" */
    const char *problem;     /* why this entry is no mod that could be switched on; NULL if it is one */
} ModInfo;

/* Each subfolder that holds a mod.conf, by id: a growable array for the caller to arrfree, with text in `arena`. */
ModInfo *mods_discover(Arena *arena, const char *folder);

/* NULL if none of them has this id. */
const ModInfo *mods_find(const ModInfo *mods, const char *id);

const char *mod_file(Arena *arena, const char *mod_folder);

/* Warns of each value in `modded` that was written outside the game's own folder, and is another in `overlaid`. */
void mods_warn_of_overrides(const HoconValue *modded, const HoconValue *overlaid, const char *game_folder,
                            Diagnostics *diagnostics);
