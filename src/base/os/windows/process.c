#include "base/os/process.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers/hash.h"
#include "base/os/os.h"
#include "base/os/windows/win32.h"

/* After windows.h, which it needs. */
#include <shellapi.h>

enum { CRASH_STACK_SIZE = 1 << 16, MICROSECONDS_A_MILLISECOND = 1000, NANOSECONDS_A_TICK = 100 };

/* A crash handler has no other way to find its state. */
static void (*crash_handler)(void);

/* The game has no console of its own. Started from one, it prints there whatever has not been redirected. */
static void borrow_console(void) {
    bool lacks_output = !GetStdHandle(STD_OUTPUT_HANDLE), lacks_errors = !GetStdHandle(STD_ERROR_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (lacks_output) freopen("CONOUT$", "w", stdout);
    if (lacks_errors) freopen("CONOUT$", "w", stderr);
}

const char *const *os_start(int *count, char **arguments) {
    borrow_console();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    /* Those given to main are in the user's code page, which may have lost letters. */
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (!wide) return (const char *const *)arguments;
    Arena until_exit = {0};
    const char **narrow = ARENA_NEW(&until_exit, const char *, *count + 1);
    for (int i = 0; i < *count; i++) narrow[i] = win32_narrow(&until_exit, wide[i]);
    LocalFree(wide);
    return narrow;
}

uint64_t os_unique_number(void) {
    FILETIME date;
    LARGE_INTEGER ticks;
    GetSystemTimeAsFileTime(&date);
    QueryPerformanceCounter(&ticks);
    return hash_fold(hash_fold(win32_time(date), GetCurrentProcessId()), (uint64_t)ticks.QuadPart);
}

void os_add_timestamp(Buffer *text) {
    SYSTEMTIME now;
    GetSystemTime(&now);
    buffer_format(text, "%04d%02d%02d-%02d%02d%02d.%06d", now.wYear, now.wMonth, now.wDay, now.wHour, now.wMinute,
                  now.wSecond, now.wMilliseconds * MICROSECONDS_A_MILLISECOND);
}

static LONG WINAPI handle_fault(EXCEPTION_POINTERS *cause) {
    (void)cause;
    crash_handler();
    return EXCEPTION_CONTINUE_SEARCH;
}

static void handle_abort(int number) {
    (void)number;
    crash_handler();
}

void os_on_crash(void (*handler)(void)) {
    crash_handler = handler;
    SetThreadStackGuarantee(&(ULONG){CRASH_STACK_SIZE});
    SetUnhandledExceptionFilter(handle_fault);
    signal(SIGABRT, handle_abort);
}

void os_write_error(const char *text) {
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), text, (DWORD)strlen(text), &(DWORD){0}, NULL);
}

/* Windows cannot fork, so the function has a thread, which a crash ends. What it had allocated is lost. */
typedef struct Errand {
    bool (*body)(void *context);
    void *context;
    bool result;
} Errand;

static LONG WINAPI end_thread_on_fault(EXCEPTION_POINTERS *cause) {
    ExitThread(cause->ExceptionRecord->ExceptionCode);
}

static void end_thread_on_abort(int number) {
    ExitThread((DWORD)number);
}

static DWORD WINAPI run_errand(void *argument) {
    Errand *errand = argument;
    SetThreadStackGuarantee(&(ULONG){CRASH_STACK_SIZE});
    errand->result = errand->body(errand->context);
    return 0;
}

OsEnding os_run_apart(bool (*body)(void *context), void *context) {
    LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter = SetUnhandledExceptionFilter(end_thread_on_fault);
    void (*earlier_handler)(int) = signal(SIGABRT, end_thread_on_abort);
    Errand errand = {.body = body, .context = context};
    HANDLE thread = CreateThread(NULL, 0, run_errand, &errand, 0, NULL);
    ENSURE(thread);
    DWORD code = 0;
    WaitForSingleObject(thread, INFINITE);
    GetExitCodeThread(thread, &code);
    CloseHandle(thread);
    signal(SIGABRT, earlier_handler);
    SetUnhandledExceptionFilter(earlier_filter);
    return (OsEnding){(int32_t)code, errand.result};
}

int32_t os_processor_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int32_t)info.dwNumberOfProcessors;
}

bool os_is_terminal(FILE *stream) {
    /* Not _isatty, which is true of NUL too. */
    return _fileno(stream) >= 0 && GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &(DWORD){0});
}

int64_t os_thread_nanoseconds(void) {
    FILETIME created, ended, kernel, user;
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return (int64_t)(win32_time(kernel) + win32_time(user)) * NANOSECONDS_A_TICK;
}

const char *os_temporary_folder(void) {
    wchar_t folder[MAX_PATH + 1];
    Arena until_exit = {0};
    return GetTempPathW(COUNT_OF(folder), folder) ? path_folder(&until_exit, win32_narrow(&until_exit, folder)) : ".";
}

const char *os_home_folder(Arena *arena) {
    const wchar_t *folder = _wgetenv(L"USERPROFILE");
    return folder ? win32_narrow(arena, folder) : "";
}
