/* The player's recordings and the Continue save, under one data folder:
 *
 *   continue.bwsave, with .backup, .new and .lock beside it
 *   replays/DATE-TIME-N.bwreplay, with .keep beside those that are kept */
#pragma once

#include "record/format/summary.h"

/* Past either cap the oldest automatic recordings go. Kept ones do not count. */
enum { STORE_MAX_REPLAYS = 50, STORE_MAX_MEGABYTES = 100 };

typedef struct StoredRun {
    const char *path;
    FileState state;
    RunSummary summary; /* zeroed unless the state is FILE_GOOD */
    uint64_t size;
    bool kept;
} StoredRun;

/* For SessionDesc. */
const char *store_save_path(Arena *arena, const char *folder);

/* For SessionDesc: prunes, and names a recording that no other copy of the game will choose. It makes no file. */
const char *store_new_replay(Arena *arena, const char *folder);

/* Newest first: a growable array for the caller to arrfree, with text in `arena`. */
StoredRun *store_list(Arena *arena, const char *folder);

/* False, with errno set, on failure. */
bool store_keep(const char *replay_path, bool keep);

/* Applies the caps. It spares what is kept, what is being recorded, the saved run's replay, and files that it
 * cannot read as replays. */
void store_prune(const char *folder);

/* What Continue would find. Offer the save if it is FILE_GOOD, else the backup if that is. A new game sets a
 * damaged or newer save aside as continue.bwsave.unreadable-N; nothing ever overwrites one. */
typedef struct SaveStatus {
    FileState save, backup;
    RunSummary summary; /* of the save if it is good, else of the backup */
    bool in_use;        /* by a session, in this program or another */
} SaveStatus;

SaveStatus store_save_status(const char *folder);
