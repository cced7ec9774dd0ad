/* A worker thread, with one mutex and one condition variable for the state that it shares with its owner. */
#pragma once

#include "base/core.h"

typedef struct OsThread OsThread;

/* Runs `body(thread, context)`, unless there is no thread to be had, as in a browser. All else here works either way.
 */
OsThread *os_thread_start(void (*body)(OsThread *thread, void *context), void *context);
bool os_thread_was_started(const OsThread *thread);

/* Waits for the body to return, and frees the thread. */
void os_thread_join(OsThread *thread);

void os_thread_lock(OsThread *thread);
void os_thread_unlock(OsThread *thread);

/* Ends the other side's wait. */
void os_thread_signal(OsThread *thread);

/* With the lock held: gives it up until there is a signal. It may return early, so wait in a loop. */
void os_thread_wait(OsThread *thread);

/* The same, but no later than `deadline` on os_milliseconds' clock. */
void os_thread_wait_until(OsThread *thread, int64_t deadline);

/* A clock that never goes back. */
int64_t os_milliseconds(void);
