/* Which content to load: the game's, with which mods and which scenario. */
#pragma once

#include "base/core.h"

typedef struct ContentDesc {
    const char *data_folder; /* holds assets/ and the rendered audio/: see os_data_folder */
    const char *const *mods; /* each as mod_folder gives it; later ones win */
    int32_t mod_count;
    const char *scenario_path; /* NULL for none */
    const char *scenario_text; /* a scenario from memory, in place of the file; it may not include others */
    bool mods_come_last;       /* they are merged over the scenario, and not under it */
    bool check_assets; /* as `check` does: it also looks for every sprite and sound, and warns of what cannot work */
} ContentDesc;
