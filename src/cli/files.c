#include "cli/files.h"

#include <errno.h>
#include <string.h>

static Origin whole_file(Call *call, const char *path) {
    return (Origin){.file = source_file_new(&call->arena, path, "", 0)};
}

Replay *files_open_replay(Call *call, const char *path) {
    Replay *replay = replay_open(path, &call->diagnostics);
    if (!replay) return NULL;
    const ReplayStatus *status = replay_status(replay);
    if (status->cut_off)
        diagnostics_warning(&call->diagnostics, whole_file(call, path), "it is cut off; it plays as far as turn %d",
                            status->last_turn);
    if (status->unfinished)
        diagnostics_warning(&call->diagnostics, whole_file(call, path),
                            "it ends with a command, after turn %d, whose outcome was never recorded",
                            status->last_turn);
    return replay;
}

static bool seek_turn(Call *call, Replay *replay, int32_t turn) {
    const char *path = call->operands[0];
    const ReplayStatus *status = replay_status(replay);
    bool to_end = !call_option(call, "--turn");
    if (!to_end && !replay_check_turn(replay, path, turn, &call->diagnostics)) return false;
    if (!replay_seek(replay, to_end ? status->step_count : replay_position_of_turn(replay, turn)))
        diagnostics_file_error(&call->diagnostics, path, "%s", status->problem);
    if (status->diverged)
        diagnostics_warning(&call->diagnostics, whole_file(call, path), "it diverges from its recording by turn %d",
                            status->diverged_turn);
    return !status->problem;
}

ExitCode files_use_replay_at_turn(Call *call, ExitCode (*use)(Call *call, Replay *replay)) {
    uint64_t turn = 0;
    if (!call_number(call, "--turn", 0, INT32_MAX, &turn)) return EXIT_BAD_USAGE;
    Replay *replay = files_open_replay(call, call->operands[0]);
    ExitCode code = replay && seek_turn(call, replay, (int32_t)turn) ? use(call, replay) : EXIT_BAD_INPUT;
    replay_close(replay);
    return code;
}

ExitCode files_close_session(Call *call, Session *session) {
    Trouble trouble = session_close(session);
    if (!trouble.kind) return EXIT_OK;
    const char *path = call_option(call, trouble.kind == TROUBLE_RECORDING ? "--record" : "--save");
    diagnostics_file_error(&call->diagnostics, path, "it cannot be written: %s",
                           trouble.error == EWOULDBLOCK ? "another program is writing it" : strerror(trouble.error));
    return EXIT_BAD_INPUT;
}

Session *files_start_scenario(Call *call, SessionDesc desc) {
    ContentDesc content = call_content(call);
    content.scenario_path = call->operands[0];
    ContentSources sources = {0};
    Defs *defs = content_load(content, &sources, &call->diagnostics);
    Session *session = defs ? session_start_scenario(defs, sources.tree, desc, &call->diagnostics) : NULL;
    content_sources_free(&sources);
    return session;
}
