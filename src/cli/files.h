/* What the commands that read or write replays share. */
#pragma once

#include "cli/cli.h"
#include "record/live/session.h"
#include "record/replay/replay.h"

/* Opens it, and warns if it is cut off or ends in a crash. NULL after an error. */
Replay *files_open_replay(Call *call, const char *path);

/* Reports it if the first operand's replay has diverged or has failed to move. False in the second case. */
bool files_report_playing(Call *call, const Replay *replay);

/* The turns from this option's to that of `--to`, or else all. False, having reported bad usage, if they are no range.
 */
bool files_read_range(Call *call, const char *first_option, int32_t *first, int32_t *last);

/* Runs `use` on the replay that the first operand names, as the turn of `--turn` ended and `--after` more commands
 * were played, or else at its end. */
ExitCode files_use_replay_at_turn(Call *call, ExitCode (*use)(Call *call, Replay *replay));

/* Starts the scenario that the first operand names, before any of its commands. NULL after an error. */
Session *files_start_scenario(Call *call, SessionDesc desc);

/* Closes the session, and reports it if the file of `--record` could not be written. */
ExitCode files_close_session(Call *call, Session *session);
