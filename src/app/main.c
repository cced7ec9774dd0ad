/* brasswood: the game. */
#include "app/app.h"
#include "record/crash.h"

int main(int count, char **arguments) {
    crash_install();
    return (int)app_main(count, (const char *const *)arguments);
}
