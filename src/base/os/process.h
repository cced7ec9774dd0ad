/* The running process: its arguments, unique numbers, the date, and handling crashes. */
#pragma once

#include <stdio.h>

#include "base/memory/arena.h"
#include "base/memory/buffer.h"

/* Call first. Gives the arguments as UTF-8 with forward slashes, and has the standard streams pass bytes unchanged. */
const char *const *os_start(int *count, char **arguments);

/* A number that no other call, here or in another program, is likely to give. */
uint64_t os_unique_number(void);

/* Appends the time in UTC as "20261225-063000.123456", which sorts by date. */
void os_add_timestamp(Buffer *text);

/* Has `handler` called when the program crashes or aborts, on a stack of its own. It must keep off the heap.
 * A file that outgrows the user's limit then fails to be written instead of ending the program. */
void os_on_crash(void (*handler)(void));

/* Writes to standard error, in a way that is safe during a crash. */
void os_write_error(const char *text);

/* How a function that was run apart ended. */
typedef struct OsEnding {
    int32_t crash; /* 0 if it returned; otherwise a number that is the same for crashes of the same kind */
    bool result;
} OsEnding;

/* Runs `body` where a crash ends nothing else. Count on none of its effects but the result. */
OsEnding os_run_apart(bool (*body)(void *context), void *context);

int32_t os_processor_count(void);
bool os_is_terminal(FILE *stream);

/* Processor time that this thread has used. */
int64_t os_thread_nanoseconds(void);
const char *os_temporary_folder(void);

/* "" if the user has none. */
const char *os_home_folder(Arena *arena);
