#include "support/desktop.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/os/os.h"
#include "platform/host.h"
#include "support/testing.h"

enum { START_SECONDS = 60 };

static pid_t server, manager;
static bool without_glx;

static pid_t spawn(const char *const *arguments, bool quiet) {
    pid_t child = fork();
    require(child >= 0);
    if (child > 0) return child;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    if (quiet) dup2(nowhere, STDERR_FILENO);
    execvp(arguments[0], (char *const *)arguments);
    _exit(127);
}

int32_t desktop_await_exit(int32_t process) {
    int status = 0;
    return waitpid(process, &status, 0) > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool desktop_run(const char *const *arguments) {
    return desktop_await_exit(spawn(arguments, false)) == 0;
}

int32_t desktop_launch(const char *const *arguments) {
    return spawn(arguments, false);
}

bool desktop_quit(int32_t process) {
    return kill(process, SIGTERM) == 0 && desktop_await_exit(process) == 0;
}

static void stop(void) {
    const pid_t children[] = {manager, server};
    for (int32_t i = 0; i < COUNT_OF(children); i++)
        if (children[i] > 0 && kill(children[i], SIGTERM) == 0) waitpid(children[i], NULL, 0);
}

/* Xvfb picks a free display, and writes its number to the pipe once it is listening. */
static void start_server(int32_t width, int32_t height) {
    int ends[2];
    require(pipe(ends) == 0);
    char descriptor[16], screen[32], name[16] = ":";
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    snprintf(screen, sizeof screen, "%dx%dx24", width, height);
    server = spawn((const char *const[]){"Xvfb", "-displayfd", descriptor, "-screen", "0", screen, "-nolisten", "tcp",
                                         "-noreset", without_glx ? "-extension" : "+extension", "GLX", NULL},
                   true);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    require(answer && fgets(name + 1, sizeof name - 1, answer));
    fclose(answer);
    name[strcspn(name, "\n")] = '\0';
    setenv("DISPLAY", name, 1);
}

static void start_manager(void) {
    const char *ready = scratch_path("window-manager-ready");
    const char *settings = scratch_file("openbox.xml", "<openbox_config xmlns='http://openbox.org/3.4/rc'><theme>"
                                                       "<animateIconify>no</animateIconify></theme></openbox_config>");
    Buffer command = {0};
    buffer_format(&command, "touch '%s'", ready);
    manager = spawn(
        (const char *const[]){"openbox", "--sm-disable", "--config-file", settings, "--startup", command.data, NULL},
        true);
    buffer_free(&command);
    for (double deadline = host_seconds() + START_SECONDS; !os_exists(ready); host_sleep(0.01))
        require(host_seconds() < deadline);
}

void desktop_leave_out_glx(void) {
    without_glx = true;
}

void desktop_start(int32_t width, int32_t height) {
    if (server) return;
    atexit(stop);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    start_server(width, height);
    start_manager();
}
