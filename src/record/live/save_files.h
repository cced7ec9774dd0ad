/* The files that make up one save, and the rules by which they replace each other. */
#pragma once

#include "base/os/file.h"
#include "record/format/summary.h"

typedef struct SaveFiles {
    const char *save;
    const char *backup; /* the save before it */
    const char *draft;  /* the next, until it is synced */
    const char *lock;   /* held by the session that may change the others */
} SaveFiles;

SaveFiles save_files(Arena *arena, const char *save_path);

/* The save; or the backup if a program was killed between the two renames of a commit, when it is just as new. */
const char *save_files_newest(const SaveFiles *files);

/* Renames a save or a backup that this version cannot read, so that it is never overwritten. */
bool save_files_set_aside_unreadable(const SaveFiles *files);

typedef struct Commit {
    bool replaced; /* the draft is now the save */
    int error;     /* an errno, or 0 */
} Commit;

/* Syncs the draft, makes the save the backup, and makes the draft the save. It waits for the disk. */
Commit save_files_commit(const SaveFiles *files, OsFile draft);

/* Renames the save and its backup, whose lock the caller holds. False, with errno set, on failure. */
bool save_files_move(const SaveFiles *from, const SaveFiles *to);

/* Returns 0, or an errno. */
int save_files_remove(const SaveFiles *files);
