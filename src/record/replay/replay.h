/* Playing a replay or a save back, forwards and backwards.
 *
 * A step is a command or a content reload. A position counts the steps that have been played, from 0. The file holds
 * its own content, each command with the hash that it led to, and a snapshot every so often. Going forward plays the
 * next command through the real core. Nothing is ever undone: a seek loads an earlier snapshot and plays on from it,
 * so it costs about the same anywhere in a run.
 *
 * Each step's hash is compared with the recorded one. If the rules have changed since and the two differ, the replay
 * says at which turn, and takes up the recorded state again at the next snapshot. */
#pragma once

#include "base/text/diagnostics.h"
#include "record/format/marks.h"
#include "record/format/summary.h"
#include "record/replay/trace.h"

typedef struct Replay Replay;

typedef struct ReplayStatus {
    int32_t position, step_count;
    int32_t first_turn, last_turn; /* a take-over or a save does not begin at 0 */
    int32_t content;               /* changes whenever the world's definitions have been replaced */
    bool jumped;                   /* the last move did not just play one step on: there is nothing to animate */
    bool cut_off;                  /* the file ends in mid-chunk; all before that plays */
    bool unfinished;               /* it ends with a command that never returned: see replay_unfinished_command */
    bool diverged;                 /* some step played so far gave another hash than the recorded one... */
    int32_t diverged_turn;         /* ...and this is the earliest. Play carries on from the next snapshot. */
    const char *problem;           /* NULL, or why the last move failed: a snapshot or content that will not load */
} ReplayStatus;

/* At position 0. NULL, with the reason, for a file that is missing, damaged or from a newer format. */
Replay *replay_open(const char *path, Diagnostics *diagnostics);

/* The same from memory, which is copied. `name` is for messages. */
Replay *replay_open_bytes(const char *name, const void *bytes, size_t size, Diagnostics *diagnostics);

/* A second one, at position 0, that can move about while the first is watched. */
Replay *replay_copy(const Replay *replay);
void replay_close(Replay *replay);

/* Its `events` are those of the step that led here. Any move may replace the world, and with it, if the status's
 * `content` changes, the definitions. */
const World *replay_world(const Replay *replay);
const ReplayStatus *replay_status(const Replay *replay);
const RunSummary *replay_summary(const Replay *replay);

/* Appends the file, less the path by which a save finds its run's replay: that would tell others of the user's folders.
 */
void replay_write_for_others(const Replay *replay, Buffer *file);

/* In order of position. */
const Mark *replay_marks(const Replay *replay, int32_t *count);

/* Returns false, and leaves a world that is good to draw, at the end or on a `problem`. */
bool replay_forward(Replay *replay);

/* Positions and turns out of range are clamped. */
bool replay_seek(Replay *replay, int32_t position);

/* The position at which that turn had just ended, and the reverse. */
int32_t replay_position_of_turn(const Replay *replay, int32_t turn);
int32_t replay_turn_at(const Replay *replay, int32_t position);

/* The position after any commands that followed that turn and took none, such as answers to prompts. */
int32_t replay_last_position_of_turn(const Replay *replay, int32_t turn);

/* False, with an error about the file `name`, if the replay has no such turn. */
bool replay_check_turn(const Replay *replay, const char *name, int32_t turn, Diagnostics *diagnostics);

/* The recorded hash of the state at a position. */
uint64_t replay_hash_at(const Replay *replay, int32_t position);

/* The command that leads on from a position, in the world's definitions. False at the end, for a reload, and if
 * it names something that they lack. */
bool replay_command_at(const Replay *replay, int32_t position, Command *command);

/* Likewise the command that the recording program was playing when it crashed or was killed. It is no step. */
bool replay_unfinished_command(const Replay *replay, Command *command);

/* Plays the step that led here again, and replaces the trace. It is empty at position 0 and after a reload. */
void replay_trace(const Replay *replay, Trace *trace);

/* At position 0: the game as it would set out today under `defs`, with the events of that. NULL if the recording
 * began in mid-game, or they lack what it began with. */
World *replay_set_out(const Replay *replay, const Defs *defs);

/* Plays from the start to the end, or to the first snapshot after a divergence. In that case it returns false and
 * appends the first bad turn, and the fields that differ at that snapshot, to `report`. */
bool replay_verify(Replay *replay, Buffer *report);
