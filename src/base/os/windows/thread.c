#include "base/os/thread.h"

#include <process.h>

#include "base/memory/memory.h"
#include "base/os/windows/win32.h"

struct OsThread {
    HANDLE handle;
    SRWLOCK lock; /* zeroed, this and the signal are ready for use */
    CONDITION_VARIABLE signal;
    void (*body)(OsThread *thread, void *context);
    void *context;
};

static unsigned __stdcall run_body(void *argument) {
    OsThread *thread = argument;
    thread->body(thread, thread->context);
    return 0;
}

OsThread *os_thread_start(void (*body)(OsThread *thread, void *context), void *context) {
    OsThread *thread = memory_alloc(1, sizeof *thread);
    *thread = (OsThread){.body = body, .context = context};
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_body, thread, 0, NULL);
    return thread;
}

bool os_thread_was_started(const OsThread *thread) {
    return thread->handle != NULL;
}

void os_thread_join(OsThread *thread) {
    if (thread->handle) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
    }
    memory_free(thread);
}

void os_thread_lock(OsThread *thread) {
    AcquireSRWLockExclusive(&thread->lock);
}

void os_thread_unlock(OsThread *thread) {
    ReleaseSRWLockExclusive(&thread->lock);
}

void os_thread_signal(OsThread *thread) {
    WakeAllConditionVariable(&thread->signal);
}

void os_thread_wait(OsThread *thread) {
    SleepConditionVariableSRW(&thread->signal, &thread->lock, INFINITE, 0);
}

void os_thread_wait_until(OsThread *thread, int64_t deadline) {
    int32_t left = int_max(0, int_saturate(deadline - os_milliseconds()));
    SleepConditionVariableSRW(&thread->signal, &thread->lock, (DWORD)left, 0);
}

int64_t os_milliseconds(void) {
    return (int64_t)GetTickCount64();
}
