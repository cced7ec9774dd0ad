/* The mods that lie in a folder. */
#pragma once

#include "content/files/mod_folder.h"
#include "hocon/hocon.h"

typedef struct ModInfo {
    const char *id; /* see mod_id */
    const char *folder;
    const char *name;        /* `mod.name`; the id if it has none, or is too broken to tell */
    const char *description; /* `mod.description`, or "" */
    const char *problem;     /* why this entry is no mod that could be switched on; NULL if it is one */
} ModInfo;

/* All that lies in the folder, mod or not, by name: a growable array for the caller to arrfree, with text in `arena`.
 */
ModInfo *mods_discover(Arena *arena, const char *folder);

/* Warns of each thing in the folder that is no mod. It reads no mod.conf. */
void mods_warn_of_problems(const char *folder, Diagnostics *diagnostics);

/* NULL if no mod among them has this id. */
const ModInfo *mods_find(const ModInfo *mods, const char *id);

/* A reader with this one layer, not yet resolved. Alone, a mod lacks what it inherits, so expect errors. */
HoconReader *mod_read_alone(const char *folder, Diagnostics *diagnostics);

/* Warns of each value in `modded` that was written outside the game's own folder, and is another in `overlaid`. */
void mods_warn_of_overrides(const HoconValue *modded, const HoconValue *overlaid, const char *game_folder,
                            Diagnostics *diagnostics);
