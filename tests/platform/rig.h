/* A display with its input and a draw list, on a clock that the test turns by hand. */
#pragma once

#include "platform/host.h"
#include "platform/input/input.h"
#include "support/testing.h"

typedef struct Rig {
    Display *display;
    Input *input;
    DrawList list;
    Picture picture;
    Buffer heard;
    InputEvent last;
    double now;
} Rig;

/* With no data folder in the options, the checkout's. */
Rig *rig_open(DisplayOptions options);
Rig *rig_headless(RendererChoice renderer, int32_t width, int32_t height);
void rig_close(Rig *rig);

/* Starts a frame with a black background. */
DrawList *rig_begin(Rig *rig);
void rig_capture(Rig *rig);
Rgba rig_pixel(const Rig *rig, int32_t x, int32_t y);

/* Allows for rounding, which differs between the back ends. */
#define assert_pixel(rig, x, y, hex) rig_assert_pixel(rig, x, y, hex, __FILE__, __LINE__)
void rig_assert_pixel(const Rig *rig, int32_t x, int32_t y, uint32_t hex, const char *file, int line);

/* The greatest difference in any channel. */
int32_t colour_distance(Rgba a, Rgba b);

/* Lets time pass and takes the events, as words such as "up up+ pad-lost": + marks a repeat. Window events and
 * pointer motion are left out. */
const char *rig_after(Rig *rig, double seconds);
#define assert_heard(rig, seconds, words) assert_string_equal(rig_after(rig, seconds), words)

/* Takes events until the condition holds. The limit is only there to turn a hang into a failure. */
#define AWAIT(rig, condition)                                                                                          \
    for (double deadline = host_seconds() + 30; rig_after(rig, 0), !(condition);) {                                    \
        require(host_seconds() < deadline);                                                                            \
        input_wait((rig)->input, (rig)->now, 0.05);                                                                    \
    }

/* Queues a key's event, as the system would. */
void rig_key(int32_t scancode, bool down, uint16_t modifiers);
void rig_tap(int32_t scancode);
