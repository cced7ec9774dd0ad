/* brasswood-sim cut: a scenario that starts in the middle of a replay. */
#include "record/live/cut.h"
#include "cli/files.h"

static ExitCode print_scenario(Call *call, Replay *replay) {
    Buffer text = {0};
    bool written = cut_write(replay, call_content(call), &text, &call->diagnostics);
    call_print(call, &text);
    buffer_free(&text);
    return written ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitCode cut(Call *call) {
    return files_use_replay_at_turn(call, print_scenario);
}

const CliCommand CLI_CUT = {
    .name = "cut",
    .operands = {"REPLAY"},
    .options = {{.name = "--turn", .value = "N", .required = true}},
    .summary = "Print a scenario file, not JSON, that starts as turn N ended and plays what followed.",
    .run = cut,
};
