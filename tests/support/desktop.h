/* A private X display with a window manager, for tests of real windows, keys and fullscreen. Link bw_desktop. */
#pragma once

#include "base/core.h"

/* Starts Xvfb and openbox, and points DISPLAY at them. They stop when the test program ends, however it ends.
 * A second call does nothing. */
void desktop_start(int32_t width, int32_t height);

/* Before desktop_start: the display will have no GLX, like a driver that offers only EGL. */
void desktop_leave_out_glx(void);

/* Runs a program to its end, such as DESKTOP_RUN("xdotool", "key", "Up"), and says whether it succeeded. */
#define DESKTOP_RUN(...) desktop_run((const char *const[]){__VA_ARGS__, NULL})
bool desktop_run(const char *const *arguments);

/* Starts a program that goes on beside the test, and returns its process id. */
#define DESKTOP_LAUNCH(...) desktop_launch((const char *const[]){__VA_ARGS__, NULL})
int32_t desktop_launch(const char *const *arguments);

/* Waits for it to end, and returns its exit status; -1 if a signal ended it. */
int32_t desktop_await_exit(int32_t process);

/* Asks it to close, waits, and says whether it succeeded. */
bool desktop_quit(int32_t process);
