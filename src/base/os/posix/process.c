#define _XOPEN_SOURCE 700
#include "base/os/process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/numbers/hash.h"
#include "base/os/file.h"

enum { CRASH_STACK_SIZE = 1 << 16, NANOSECONDS_A_MICROSECOND = 1000 };

/* The exit codes of a function that was run apart. A sanitizer that finds a fault exits with another. */
enum { EXIT_FALSE = 100, EXIT_TRUE };

static const int CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* A signal handler has no other way to find its state. */
static void (*crash_handler)(void);
static struct sigaction earlier_actions[COUNT_OF(CRASH_SIGNALS)];
static char crash_stack[CRASH_STACK_SIZE];

const char *const *os_start(int *count, char **arguments) {
    (void)count;
    return (const char *const *)arguments;
}

static struct timespec now(void) {
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return time;
}

uint64_t os_unique_number(void) {
    struct timespec time = now();
    return hash_fold(hash_fold((uint64_t)getpid(), (uint64_t)time.tv_sec), (uint64_t)time.tv_nsec);
}

void os_add_timestamp(Buffer *text) {
    struct timespec time = now();
    struct tm date = {0};
    char seconds[32] = "";
    gmtime_r(&time.tv_sec, &date);
    strftime(seconds, sizeof seconds, "%Y%m%d-%H%M%S", &date);
    buffer_format(text, "%s.%06ld", seconds, (long)time.tv_nsec / NANOSECONDS_A_MICROSECOND);
}

/* Hands the signal on to whoever had it before: the system, or a sanitizer. */
static void handle_crash(int number, siginfo_t *cause, void *context) {
    (void)context;
    for (int32_t i = 0; i < COUNT_OF(CRASH_SIGNALS); i++) sigaction(CRASH_SIGNALS[i], &earlier_actions[i], NULL);
    crash_handler();
    bool was_sent = cause->si_code <= 0; /* a real fault recurs when the handler returns */
    if (was_sent) raise(number);
}

void os_on_crash(void (*handler)(void)) {
    bool installed = crash_handler != NULL;
    crash_handler = handler;
    if (installed) return;
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    struct sigaction action = {.sa_sigaction = handle_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (int32_t i = 0; i < COUNT_OF(CRASH_SIGNALS); i++) sigaction(CRASH_SIGNALS[i], &action, &earlier_actions[i]);
    signal(SIGXFSZ, SIG_IGN);
}

void os_write_error(const char *text) {
    os_file_write((OsFile){.is_open = true, .descriptor = STDERR_FILENO}, text, strlen(text));
}

OsEnding os_run_apart(bool (*body)(void *context), void *context) {
    pid_t child = fork();
    ENSURE(child >= 0);
    if (child == 0) {
        for (int32_t i = 0; i < COUNT_OF(CRASH_SIGNALS); i++) signal(CRASH_SIGNALS[i], SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        close(STDERR_FILENO);
        _exit(body(context) ? EXIT_TRUE : EXIT_FALSE);
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status)) return (OsEnding){.crash = WTERMSIG(status)};
    int code = WEXITSTATUS(status);
    return (OsEnding){.crash = code != EXIT_TRUE && code != EXIT_FALSE, .result = code == EXIT_TRUE};
}

int32_t os_processor_count(void) {
    return int_max(1, (int32_t)sysconf(_SC_NPROCESSORS_ONLN));
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int64_t os_thread_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

const char *os_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

const char *os_home_folder(Arena *arena) {
    const char *folder = getenv("HOME");
    return arena_text(arena, folder ? folder : "");
}
