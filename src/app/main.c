/* brasswood: the game. */
#include "app/app.h"
#include "base/os/process.h"
#include "record/live/crash.h"

int main(int count, char **given) {
    const char *const *arguments = os_start(&count, given);
    crash_install();
    return (int)app_main(count, arguments);
}
