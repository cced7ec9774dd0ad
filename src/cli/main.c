#include "cli/cli.h"
#include "record/crash.h"

int main(int argc, char **argv) {
    crash_install();
    return (int)cli_main(argc, (const char *const *)argv, stdout, stderr);
}
