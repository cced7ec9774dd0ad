/* The game as a program: opening the window, the frame loop, and closing.
 *
 * The loop is app_step and a sleep, so a test can drive it with a clock of its own. */
#pragma once

#include "app/preferences.h"
#include "ui/ui.h"

typedef struct App {
    Ui ui;
    Preferences preferences;
    DrawList frame; /* the last that was drawn */
    int64_t frames_drawn;
    Arena paths;
    double last_step, next_poll; /* by the clock given to app_step */
    bool moving;
} App;

/* NULL, with the reason, if it cannot start. The options must outlive it. */
App *app_open(const Options *options, Diagnostics *diagnostics);
void app_close(App *app);

/* Until this is called, it is silent. */
void app_open_audio(App *app);

/* Takes all input, lets time pass up to `now`, and draws a frame if it would differ from the last. Returns how many
 * seconds may pass before the next step, if no input comes. */
double app_step(App *app, double now);

/* The whole program. */
ExitCode app_main(int count, const char *const *arguments);
