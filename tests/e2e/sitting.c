#include "sitting.h"

#include "platform/host.h"
#include "record/replay/replay.h"

enum { PATIENCE_SECONDS = 120 };

void sitting_prepare(void) {
    desktop_start(1280, 720);
    setenv("XDG_DATA_HOME", scratch_path("home"), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
}

/* -1 until the file can be read. */
static int32_t steps_recorded(const char *path) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(path, &diagnostics);
    int32_t steps = replay ? replay_status(replay)->step_count : -1;
    replay_close(replay);
    diagnostics_free(&diagnostics);
    return steps;
}

void sitting_await_steps(const char *replay_path, int32_t steps) {
    for (double deadline = host_seconds() + PATIENCE_SECONDS; steps_recorded(replay_path) < steps; host_sleep(0.02))
        require(host_seconds() < deadline);
}

int32_t sitting_await_window(int32_t process, const char *replay_path) {
    sitting_await_steps(replay_path, 0);
    assert_true(
        DESKTOP_RUN("xdotool", "search", "--sync", "--onlyvisible", "--name", "Brasswood", "windowactivate", "--sync"));
    return process;
}
