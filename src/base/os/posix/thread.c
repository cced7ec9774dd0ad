#define _XOPEN_SOURCE 700
#include "base/os/thread.h"

#include <pthread.h>
#include <time.h>

#include "base/memory/memory.h"

enum { MILLISECONDS_A_SECOND = 1000, NANOSECONDS_A_MILLISECOND = 1000000 };

struct OsThread {
    pthread_t handle;
    bool was_started;
    pthread_mutex_t lock;
    pthread_cond_t signal;
    void (*body)(OsThread *thread, void *context);
    void *context;
};

static void *run_body(void *argument) {
    OsThread *thread = argument;
    thread->body(thread, thread->context);
    return NULL;
}

OsThread *os_thread_start(void (*body)(OsThread *thread, void *context), void *context) {
    OsThread *thread = memory_alloc(1, sizeof *thread);
    thread->body = body;
    thread->context = context;
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&thread->signal, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&thread->lock, NULL);
    thread->was_started = pthread_create(&thread->handle, NULL, run_body, thread) == 0;
    return thread;
}

bool os_thread_was_started(const OsThread *thread) {
    return thread->was_started;
}

void os_thread_join(OsThread *thread) {
    if (thread->was_started) pthread_join(thread->handle, NULL);
    pthread_cond_destroy(&thread->signal);
    pthread_mutex_destroy(&thread->lock);
    memory_free(thread);
}

void os_thread_lock(OsThread *thread) {
    pthread_mutex_lock(&thread->lock);
}

void os_thread_unlock(OsThread *thread) {
    pthread_mutex_unlock(&thread->lock);
}

void os_thread_signal(OsThread *thread) {
    pthread_cond_broadcast(&thread->signal);
}

void os_thread_wait(OsThread *thread) {
    pthread_cond_wait(&thread->signal, &thread->lock); // NOLINT(bugprone-spuriously-wake-up-functions): callers loop
}

void os_thread_wait_until(OsThread *thread, int64_t deadline) {
    struct timespec until = {.tv_sec = (time_t)(deadline / MILLISECONDS_A_SECOND),
                             .tv_nsec = (long)(deadline % MILLISECONDS_A_SECOND * NANOSECONDS_A_MILLISECOND)};
    pthread_cond_timedwait(&thread->signal, &thread->lock, &until);
}

int64_t os_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MILLISECONDS_A_SECOND + now.tv_nsec / NANOSECONDS_A_MILLISECOND;
}
