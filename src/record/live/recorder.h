/* Keeps a session's replay and save up to date.
 *
 * Both are journals. The replay grows for the whole run. The save starts again from each snapshot: the new one is
 * written as a draft and committed by the syncer, and until that is done commands go to the old one as well. */
#pragma once

#include "record/format/journal.h"
#include "record/live/session.h"
#include "record/live/syncer.h"

/* Start with a zeroed one, which writes nothing. Lock, resume, then begin, leaving out what does not apply. */
typedef struct Recorder {
    Arena arena;
    const char *replay_path; /* absolute; NULL unless the replay is open */
    SaveFiles paths;
    OsFile lock;
    Journal replay, save, draft;
    Syncer *syncer; /* NULL if there are no files */

    Buffer info, content, snapshot, progress, command, outcome; /* the latest payload of each kind */
    bool failing[TARGET_COUNT];
    Trouble troubles[TARGET_COUNT]; /* not yet taken */
} Recorder;

/* Takes the right to write this save. On failure, errno says why and the trouble is noted. */
bool recorder_lock_save(Recorder *recorder, const char *save_path);

/* These two append to a file that ends where the world stands. */
void recorder_resume_save(Recorder *recorder);
bool recorder_resume_replay(Recorder *recorder, const char *path);

/* Before it begins: the game's content as a file already holds it, since packing is a third of the time to continue. */
void recorder_reuse_content(Recorder *recorder, Bytes packed);

/* Starts whichever files were not resumed. `replay_path` may be NULL. Every `snapshot` is of the world beside it. */
void recorder_begin(Recorder *recorder, const char *replay_path, const RunInfo *info, const World *world,
                    const Buffer *snapshot);

void recorder_add_command(Recorder *recorder, const World *world, Command command);
void recorder_add_outcome(Recorder *recorder, const World *world, int32_t turns_taken);
void recorder_add_snapshot(Recorder *recorder, const World *world, const Buffer *snapshot);
void recorder_add_reload(Recorder *recorder, const World *world, const Buffer *snapshot);

Trouble recorder_take_trouble(Recorder *recorder);

/* Waits until all is on the disk, and frees everything. */
Trouble recorder_close(Recorder *recorder);

/* Waits until the save can start again from a snapshot. */
void recorder_settle(Recorder *recorder);
