#include "record/live/crash.h"

#include <stdio.h>

#include "base/os/process.h"

enum { PATH_SIZE = 4096 };

/* Static, because a crash may have ruined the heap. */
static char replay_path[PATH_SIZE];

static void say_where(void) {
    if (!replay_path[0]) return;
    os_write_error(
        "Brasswood has crashed. This replay holds the game, up to and with the command that it was playing:\n");
    os_write_error(replay_path);
    os_write_error("\n");
}

void crash_install(void) {
    os_on_crash(say_where);
}

void crash_name_replay(const char *path) {
    snprintf(replay_path, sizeof replay_path, "%s", path ? path : "");
}
