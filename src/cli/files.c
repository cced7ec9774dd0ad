#include "cli/files.h"

#include <errno.h>
#include <string.h>

Replay *files_open_replay(Call *call, const char *path) {
    Replay *replay = replay_open(path, &call->diagnostics);
    if (!replay) return NULL;
    const ReplayStatus *status = replay_status(replay);
    if (status->cut_off)
        diagnostics_warning(&call->diagnostics, call_whole_file(call, path),
                            "it is cut off; it plays as far as turn %d", status->last_turn);
    if (status->unfinished)
        diagnostics_warning(&call->diagnostics, call_whole_file(call, path),
                            "it ends with a command, after turn %d, whose outcome was never recorded",
                            status->last_turn);
    return replay;
}

bool files_report_playing(Call *call, const Replay *replay) {
    const char *path = call->operands[0];
    const ReplayStatus *status = replay_status(replay);
    if (status->problem) diagnostics_file_error(&call->diagnostics, path, "%s", status->problem);
    if (status->diverged)
        diagnostics_warning(&call->diagnostics, call_whole_file(call, path),
                            "it diverges from its recording by turn %d", status->diverged_turn);
    return !status->problem;
}

static bool seek_turn(Call *call, Replay *replay, int32_t turn, int32_t commands_after) {
    const char *path = call->operands[0];
    int32_t position = replay_status(replay)->step_count;
    if (call_option(call, "--turn")) {
        if (!replay_check_turn(replay, path, turn, &call->diagnostics)) return false;
        position = replay_position_of_turn(replay, turn);
        int32_t most = replay_last_position_of_turn(replay, turn) - position;
        if (commands_after > most) {
            diagnostics_file_error(&call->diagnostics, path,
                                   "--after can be at most %d here: so many commands followed turn %d and took no turn",
                                   most, turn);
            return false;
        }
    }
    replay_seek(replay, position + commands_after);
    return files_report_playing(call, replay);
}

ExitCode files_use_replay_at_turn(Call *call, ExitCode (*use)(Call *call, Replay *replay)) {
    uint64_t turn = 0, after = 0;
    if (!call_number(call, "--turn", 0, INT32_MAX, &turn) || !call_number(call, "--after", 0, INT32_MAX, &after))
        return EXIT_BAD_USAGE;
    if (after && !call_option(call, "--turn")) return call_bad_usage(call, "--after needs --turn");
    Replay *replay = files_open_replay(call, call->operands[0]);
    ExitCode code =
        replay && seek_turn(call, replay, (int32_t)turn, (int32_t)after) ? use(call, replay) : EXIT_BAD_INPUT;
    replay_close(replay);
    return code;
}

bool files_read_range(Call *call, const char *first_option, int32_t *first, int32_t *last) {
    uint64_t from = 0, to = INT32_MAX;
    if (!call_number(call, first_option, 0, INT32_MAX, &from) || !call_number(call, "--to", from, INT32_MAX, &to))
        return false;
    *first = (int32_t)from;
    *last = (int32_t)to;
    return true;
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
