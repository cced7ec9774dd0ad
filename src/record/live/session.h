/* A game in progress: it owns the definitions and the world, and records and saves each command as it is played.
 *
 * The game changes its world only through a session, so nothing can happen that the files do not hold. A command
 * goes to the replay before it is played, so that a crash can be reproduced, and to the save only after it has
 * returned, so that Continue cannot crash on it again. Now and then a snapshot is written too, which bounds how much
 * a seek or a Continue has to play. A second thread does the waiting for the disk.
 *
 * A file that cannot be written never stops play: see session_take_trouble. While a session records, a crash prints
 * the replay's path. */
#pragma once

#include "hocon/value.h"
#include "record/format/summary.h"

typedef struct Session Session;
typedef struct Replay Replay;
typedef struct Trace Trace;

/* A zeroed one writes no files. */
typedef struct SessionDesc {
    const char *replay_path; /* replaced if it exists: see store_new_replay */
    const char *save_path;   /* kept up to date, and removed when the game is over: see saves_path */
    const char *label;       /* the caller's own note, such as a daily run's date; kept in both files */
    bool unscored;
} SessionDesc;

/* These two own `defs` from the call on, even if they fail. */
Session *session_start(Defs *defs, Setup setup, SessionDesc desc);

/* Starts defs->scenario; its commands are for the caller to play. `tree` is the ContentSources' of the same load,
 * and is needed only during the call. NULL if its `state` is wrong. */
Session *session_start_scenario(Defs *defs, const HoconValue *tree, SessionDesc desc, Diagnostics *diagnostics);

/* Resumes desc.save_path, or with `from_backup` its backup, on the content that it was saved with. The run's replay
 * goes on if it ends where the save does; if not, a new one starts at desc.replay_path. NULL, with every file
 * untouched, if the save is damaged, too new, or being played by another copy of the game. */
Session *session_continue(SessionDesc desc, bool from_backup, Diagnostics *diagnostics);

/* A new, unscored game from where the replay stands. The replay may be closed afterwards. */
Session *session_take_over(const Replay *replay, SessionDesc desc, Diagnostics *diagnostics);

typedef enum TroubleKind {
    TROUBLE_NONE,
    TROUBLE_RECORDING,  /* the replay could not be written; it catches up once it can */
    TROUBLE_SAVING,     /* likewise the save; the last good one is kept */
    TROUBLE_SAVE_IN_USE /* another copy of the game has the save, so this game is recorded but not saved */
} TroubleKind;

typedef struct Trouble {
    TroubleKind kind;
    int error; /* an errno */
} Trouble;

/* Finishes and syncs the files, and frees all. Returns any trouble that was not yet taken. NULL is harmless. */
Trouble session_close(Session *session);

/* Its `events` are those of the last command. The world and its definitions last until a reload succeeds. */
const World *session_world(const Session *session);
const RunInfo *session_info(const Session *session);

/* NULL if it is not being recorded. */
const char *session_replay_path(const Session *session);

/* Whether it holds a save to keep up. */
bool session_is_saved(const Session *session);

/* Writes the command, plays it, then writes its outcome. Returns whether it took a turn.
 * Once the game is over, commands are ignored and leave no events. */
bool session_play(Session *session, Command command);

/* Goes on under new definitions, which it owns from the call on. Everything is matched by id, behaviour trees
 * restart, and the change is recorded. False, with the old content kept, if something in use is gone or the
 * knight would be walled in. */
bool session_reload(Session *session, Defs *defs, Diagnostics *diagnostics);

/* Returns a failure once, however many commands it lasts for. */
Trouble session_take_trouble(Session *session);

/* Plays the last command again on a copy of the world, and replaces the trace. It is empty if there has been no
 * command since the start or a reload. */
void session_trace(const Session *session, Trace *trace);
