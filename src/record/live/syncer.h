/* The thread that waits for the disk so that the game never does: it syncs what was written, and commits saves. */
#pragma once

#include "record/live/save_files.h"

/* A write is synced at once, or this long after the last sync. */
enum { SYNC_INTERVAL_MILLISECONDS = 1000 };

typedef enum Target { TARGET_REPLAY, TARGET_SAVE, TARGET_COUNT } Target;

typedef struct Syncer Syncer;

typedef struct SyncNews {
    bool commit_ended;
    Commit commit;
    int errors[TARGET_COUNT]; /* errnos of syncs that failed */
} SyncNews;

/* Either file may be closed. Those that are open stay so until it stops, or until a commit replaces the save. */
Syncer *syncer_start(OsFile replay, OsFile save, const SaveFiles *files);

/* Finishes its work, and is freed. */
SyncNews syncer_stop(Syncer *syncer);

/* Says that the files have been written to. */
void syncer_touch(Syncer *syncer);

/* One at a time: the draft stays open until the news says that the commit has ended. */
void syncer_commit(Syncer *syncer, OsFile draft);

/* What has happened since the last call. With `wait`, that includes the end of a commit that is under way. */
SyncNews syncer_take_news(Syncer *syncer, bool wait);
