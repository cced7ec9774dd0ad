/* What the input module, which reads SDL's one event queue, needs of the display. */
#pragma once

#include <SDL.h>

#include "platform/window/display.h"

/* Takes note of a window or renderer event. True if the frame should be drawn again. */
bool display_handle_event(Display *display, const SDL_Event *event);

/* From the window's own units, which are coarser on a high-DPI screen, to the centre of a drawable pixel. */
Vec2 display_to_pixels(const Display *display, int32_t x, int32_t y);
