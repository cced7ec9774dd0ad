/* The Kit: all that a menu, a prompt or a toast needs in order to be drawn and used. It has the devices, the words,
 * the layout and the pointer, and knows of no game and no screen.
 *
 * Everything is laid out in units, not pixels. At the usual scale a 16:9 window of any size is 1280x720 units;
 * whatever the window and the settings, `area` is at least UI_LEAST_WIDTH by UI_LEAST_HEIGHT. */
#pragma once

#include "base/memory/arena.h"
#include "platform/audio/audio.h"
#include "platform/window/display.h"
#include "ui/kit/presses.h"
#include "ui/kit/prompts.h"
#include "ui/kit/toasts.h"
#include "ui/kit/widgets.h"
#include "ui/kit/words.h"

#define UI_LEAST_WIDTH 832.0f
#define UI_LEAST_HEIGHT 460.0f

struct Kit {
    /* The app opens and closes these. */
    Display *display;
    Input *input;
    Audio *audio; /* NULL while there is no sound */

    TextSource texts;
    const Catalogue *catalogue; /* of the language in use; NULL for English */
    Prompts prompts;
    Toasts toasts;
    Arena scratch;  /* emptied before each event and each frame */
    Buffer wording; /* where words.c builds a text */
    bool needs_frame;

    /* Set from the window and the settings before each frame. */
    float scale; /* pixels in a unit */
    Box area;    /* the window within its safe margin */
    Box body;    /* the area above the prompt bar */
    bool no_motion, no_flashes;

    Vec2 pointer;  /* where the mouse is */
    bool pointing; /* the mouse was used more lately than a key or a button */
};

void kit_free(Kit *kit);
void kit_sound(Kit *kit, const char *id);

/* How far, from 0 to 1, an animation has come that starts at `start` and lasts `seconds`, when `age` have passed.
 * With `no_motion` it is over as soon as it starts. */
float kit_progress(const Kit *kit, float age, float start, float seconds);
