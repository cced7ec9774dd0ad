/* brasswood-sim dump: the state at any turn of a replay or a save. */
#include "cli/files.h"
#include "cli/report.h"

static ExitCode print_state(Call *call, Replay *replay) {
    report_state(call, replay_world(replay));
    return EXIT_OK;
}

static ExitCode dump(Call *call) {
    return files_use_replay_at_turn(call, print_state);
}

const CliCommand CLI_DUMP = {
    .name = "dump",
    .operands = {"REPLAY"},
    .options = {{.name = "--turn", .value = "N"}, {.name = "--after", .value = "K"}},
    .summary = "Print the state of a replay or a save as turn N ended, or K answers to prompts later, or at its end.",
    .ignores_mods = true,
    .run = dump,
};
