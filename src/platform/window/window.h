/* The SDL window's place on the desktop: monitors, fullscreen, and the size to come back to. */
#pragma once

#include <SDL.h>

#include "platform/window/display.h"

typedef struct Window {
    SDL_Window *handle;
    WindowPlacement placement;
    bool minimised;
} Window;

/* Starts SDL's video. False, with an error, if there is no display and `headless` is not set. */
bool window_start_video(bool headless, Diagnostics *diagnostics);

/* Makes it hidden, and somewhere that can be seen. */
bool window_create(Window *window, const DisplayOptions *options, uint32_t flags, Diagnostics *diagnostics);
void window_show(Window *window);
void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_monitor(Window *window, int32_t monitor);
void window_handle_event(Window *window, const SDL_WindowEvent *event);
