/* What the game asks of the computer besides a window and input: time, the date and a place for the player's files. */
#pragma once

#include "base/memory/arena.h"

typedef struct UtcDate {
    int32_t year, month, day; /* months and days count from 1 */
} UtcDate;

/* Seconds since some fixed moment. Never runs backward. */
double host_seconds(void);
void host_sleep(double seconds);

/* Seconds since 1970, and the date at such a time. */
int64_t host_unix_time(void);
UtcDate host_utc_date(int64_t unix_time);

/* Shows why the game cannot start, and waits until that is dismissed. Does nothing where there is no display. */
void host_show_failure(const char *text);

/* The folder for saves, settings and replays, made if need be, with no slash at its end. NULL if it can't be made. */
const char *host_user_folder(Arena *arena);
