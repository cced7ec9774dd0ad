/* brasswood-sim cut: a scenario that starts in the middle of a replay. */
#include "record/live/cut.h"
#include "cli/files.h"

static ExitCode print_scenario(Call *call, Replay *replay) {
    int32_t first, last, end = CUT_TO_THE_END;
    if (!files_read_range(call, "--turn", &first, &last)) return EXIT_BAD_USAGE;
    if (call_option(call, "--to")) {
        if (!replay_check_turn(replay, call->operands[0], last, &call->diagnostics)) return EXIT_BAD_INPUT;
        end = replay_position_of_turn(replay, last);
    }
    Buffer text = {0};
    bool written = cut_write(replay, end, call_content(call), &text, &call->diagnostics);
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
    .options = {{.name = "--turn", .value = "N", .required = true}, {.name = "--to", .value = "M"}},
    .summary = "Print a scenario file, not JSON, that starts as turn N ended and plays what followed, up to turn M.",
    .run = cut,
};
