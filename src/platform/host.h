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

/* Whether SDL2 is sdl2-compat over SDL3, as on current Arch and Fedora. It differs in a few habits. */
bool host_is_on_sdl3(void);

/* The languages that the system is set to, the favourite first, such as "de-AT": a growable array to arrfree. */
const char **host_locales(Arena *arena);

/* The system, the compiler and SDL, in a line for a bug report. */
const char *host_describe_build(Arena *arena);

/* The folder for saves, settings and replays, made if need be, with no slash at its end. NULL if it can't be made. */
const char *host_user_folder(Arena *arena);
