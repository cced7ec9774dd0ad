/* brasswood-sim verify: plays a replay again and checks every hash. */
#include <string.h>

#include "cli/files.h"
#include "cli/report.h"

/* Plays the command that never returned. If it crashed the game, it now crashes here, under a debugger. */
static void try_unfinished_command(const Replay *replay, Diagnostics *diagnostics) {
    Command command;
    if (!replay_unfinished_command(replay, &command)) return;
    Session *session = session_take_over(replay, (SessionDesc){0}, diagnostics);
    if (session) session_play(session, command);
    session_close(session);
}

/* The report is printed as diagnostics, which clear the control codes that ids from a file could hold. */
static void report_lines(Call *call, const char *path, char *report) {
    diagnostics_file_error(&call->diagnostics, path, "%s", strtok(report, "\n"));
    for (const char *line; (line = strtok(NULL, "\n"));) diagnostics_error(&call->diagnostics, (Origin){0}, "%s", line);
}

static ExitCode verify(Call *call) {
    const char *path = call->operands[0];
    Replay *replay = files_open_replay(call, path);
    if (!replay) return EXIT_BAD_INPUT;
    Buffer report = {0};
    bool verified = replay_verify(replay, &report);
    if (verified) {
        report_state(call, replay_world(replay));
        fflush(call->out);
        try_unfinished_command(replay, &call->diagnostics);
    } else {
        report_lines(call, path, report.data);
    }
    buffer_free(&report);
    replay_close(replay);
    return verified ? EXIT_OK : EXIT_BAD_INPUT;
}

const CliCommand CLI_VERIFY = {
    .name = "verify",
    .operands = {"REPLAY"},
    .summary = "Play a replay again and check every hash. Prints the state, or the first bad turn and what differs.",
    .ignores_mods = true,
    .run = verify,
};
