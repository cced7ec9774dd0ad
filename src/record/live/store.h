/* The player's recordings, under one data folder:
 *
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

/* For SessionDesc: prunes, and names a recording that no other copy of the game will choose. It makes no file. */
const char *store_new_replay(Arena *arena, const char *folder);

/* Newest first: a growable array for the caller to arrfree, with text in `arena`. */
StoredRun *store_list(Arena *arena, const char *folder);

/* False, with errno set, on failure. */
bool store_keep(const char *replay_path, bool keep);

/* Applies the caps. It spares the newest, what is kept, what is being recorded, the replays of saved runs, and files
 * that it cannot read as replays. */
void store_prune(const char *folder);
