/* The SDL window's place on the desktop: monitors, fullscreen, and the size to come back to. */
#pragma once

#include <SDL.h>

#include "platform/window/display.h"

typedef struct Window {
    SDL_Window *handle;
    WindowPlacement placement; /* `fullscreen` is what the game last asked for */
    uint64_t answer_due;       /* in SDL's ticks: from then on, what the desktop says of fullscreen is believed */
    int32_t steps_left;        /* above 0 while it is on its way to the monitor in `placement` */
    uint64_t next_step;
    bool minimised;
} Window;

/* Starts SDL's video. False, with an error, if there is no display and `headless` is not set. */
bool window_start_video(bool headless, Diagnostics *diagnostics);

/* Has X11 reach GL through EGL, which SDL decides as its video starts. No window may be open. */
bool window_restart_video_on_egl(void);

/* Makes it hidden, and somewhere that can be seen. On failure SDL_GetError tells why. */
bool window_create(Window *window, const DisplayOptions *options, uint32_t flags);
WindowPlacement window_placement(const Window *window);
void window_show(Window *window);

/* Call it after each frame that is presented. Frames must keep coming while there are steps left. */
void window_note_frame(Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_monitor(Window *window, int32_t monitor);
void window_handle_event(Window *window, const SDL_WindowEvent *event);
