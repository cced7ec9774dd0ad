/* The player's saved runs, under one data folder:
 *
 *   saves/continue-SLOT.bwsave, with .backup, .new and .lock beside it
 *   saves/replaced-DATE-TIME.bwsave, with .backup: a run that had to give up its slot
 *
 * Each mode has a slot, named by its id, the daily run has DAILY_RUN, and a take-over has TAKEN_OVER_SLOT. Whoever
 * moves a slot's files holds its lock, so nothing here touches a run that another copy of the game is playing. */
#pragma once

#include "record/format/summary.h"

/* To make room for one more, the replaced run with the fewest turns goes. */
enum { SAVES_MOST_REPLACED = 20 };

/* What Continue would find. Offer the save if it is FILE_GOOD, else the backup if that is. A new game sets a damaged or
 * newer save aside as NAME.unreadable-N; nothing ever overwrites one. */
typedef struct SaveStatus {
    const char *path;
    FileState save, backup;
    RunSummary summary; /* of the save if it is good, else of the backup */
    bool in_use;        /* by a session, in this program or another */
    bool replaced;      /* it is in no slot */
} SaveStatus;

static inline bool save_is_playable(const SaveStatus *status) {
    return status->save == FILE_GOOD || status->backup == FILE_GOOD;
}

#define TAKEN_OVER_SLOT "taken-over"

const char *saves_slot_of(const RunInfo *info);

/* For SessionDesc. */
const char *saves_path(Arena *arena, const char *folder, const char *slot);

/* It checks the whole of both files, and keeps the pointer `path`. */
SaveStatus saves_status(const char *path);

/* Those in slots, the last played first; then the replaced ones, the last replaced first. A growable array for the
 * caller to arrfree, with text in `arena`. */
SaveStatus *saves_list(Arena *arena, const char *folder);

/* Whether the run with this id is among them. */
bool saves_hold_run(const char *folder, uint64_t run_id);

/* These two return false, with errno set, if the files could not be moved: EWOULDBLOCK if the slot is in use. */

/* Empties a slot for a new game. The run that was there becomes a replaced one. */
bool saves_vacate(const char *folder, const char *slot);

/* Moves a replaced run back to its slot, whose own run is replaced in turn. */
bool saves_bring_back(const char *folder, const SaveStatus *replaced);

/* The first release had one save, continue.bwsave. This moves it to its slot, or among the replaced runs if the slot is
 * taken. If that fails, it stays where it is for the next call. */
void saves_take_up_old(const char *folder);
