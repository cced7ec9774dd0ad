/* On a crash or a failed ENSURE, prints where the replay of the game in progress is. */
#pragma once

/* Call once, early in main. The program still dies of the same signal, so debuggers and core dumps work. */
void crash_install(void);

/* Sessions call this as they open and close. NULL for none. */
void crash_name_replay(const char *path);
