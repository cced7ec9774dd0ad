/* Xlib ends the program when a request names a window that has just gone, and SDL2 makes such requests: the message
 * that wakes it from a wait can reach a busy server after the window has been closed. */
#pragma once

/* Logs that error instead. Call it before the video starts. Does nothing where there is no X11. */
void x11_forgive_lost_windows(void);
