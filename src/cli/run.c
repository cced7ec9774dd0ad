/* brasswood-sim run: plays a scenario's commands. */
#include "cli/files.h"
#include "cli/report.h"

static ExitCode run(Call *call) {
    SessionDesc desc = {
        .replay_path = call_option(call, "--record"), .save_path = call_option(call, "--save"), .unscored = true};
    Session *session = files_start_scenario(call, desc);
    if (!session) return EXIT_BAD_INPUT;

    const World *world = session_world(session);
    const ScenarioDef *scenario = world->defs->scenario;
    report_events(call, world);
    for (int32_t i = 0; i < scenario->commands.count; i++) {
        session_play(session, scenario->commands.items[i]);
        report_events(call, world);
    }
    report_state(call, world);
    return files_close_session(call, session);
}

const CliCommand CLI_RUN = {
    .name = "run",
    .operands = {"SCENARIO"},
    .options = {{.name = "--record", .value = "FILE"}, {.name = "--save", .value = "FILE"}},
    .summary = "Play a scenario. Prints each event, then the state.",
    .run = run,
};
