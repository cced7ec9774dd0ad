/* The mods as the Mods screen lists them, and what it says of each. */
#pragma once

#include "content/mods/about.h"
#include "content/mods/overlaps.h"
#include "ui/shell/context.h"

/* Those that are on, in order; then those that are off; then those that do not load or are not there. */
typedef struct ModList {
    ModInfo *mods;     /* growable; one that the settings name, but that is not there, has no folder */
    ModOrder order;    /* the first two groups, by the same indexes */
    Overlap *overlaps; /* growable */
    Arena arena;
} ModList;

ModList mod_list_read(const Library *library, const Settings *settings);
void mod_list_free(ModList *list);

/* How many requirements of the mods that are on are not met. `last` is set to the words for one of them. */
int32_t mod_list_count_unmet(Kit *kit, const ModList *list, const char **last);

/* Whether another mod sets something that this one does. */
bool mod_list_overlaps(const ModList *list, int32_t index);

/* A growable array for the caller to arrfree. */
Passage *mod_list_describe(Kit *kit, const ModList *list, int32_t index);
