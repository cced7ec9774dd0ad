/* What a mod says of itself under `mod {}`, and whether the mods that it requires are there for it. */
#pragma once

#include "base/text/diagnostics.h"

typedef struct ModNeed {
    const char *mod;     /* its folder's name, or its `mod.name` */
    const char *version; /* the oldest that will do, or "" */
    Origin origin;
} ModNeed;

typedef struct ModAbout {
    const char *id;                             /* its folder's name */
    const char *name;                           /* default: the id */
    const char *description, *version, *author; /* default "" */
    const ModNeed *needs;
    int32_t need_count;
} ModAbout;

/* Reads the mod alone, since in the merged tree each mod's `mod {}` lies over the last. Faults in that section are
 * reported, and no others. All of the result is in `arena`. */
ModAbout mod_about_read(Arena *arena, const char *folder, Diagnostics *diagnostics);

/* Mods in the order of loading, followed by any that are installed but off. */
typedef struct ModOrder {
    const ModAbout *mods;
    int32_t count, loaded_count;
} ModOrder;

typedef enum NeedState { NEED_MET, NEED_MISSING, NEED_TOO_OLD, NEED_CIRCULAR, NEED_OFF, NEED_LATER } NeedState;

/* The index of the mod that is meant, or -1. */
int32_t mod_order_find(ModOrder order, const ModNeed *need);

/* For a need of the mod at `index`. One that is off is taken to be switched on last. */
NeedState mod_order_judge(ModOrder order, int32_t index, const ModNeed *need);

/* Reports each need of a loaded mod that is not met, and returns whether all are. */
bool mod_order_check(ModOrder order, Diagnostics *diagnostics);
