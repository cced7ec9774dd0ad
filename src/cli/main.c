#include "base/os/process.h"
#include "cli/cli.h"
#include "record/live/crash.h"

int main(int argc, char **argv) {
    const char *const *arguments = os_start(&argc, argv);
    crash_install();
    return (int)cli_main(argc, arguments, stdout, stderr);
}
