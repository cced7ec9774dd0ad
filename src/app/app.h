/* The game as a program: opening the window, the frame loop, and closing.
 *
 * The app owns what the interface only uses: the window, the input, the sound and the clock. Its loop is app_step and
 * a sleep. A step is told the time and says how long the sleep may be, so a test drives the real game with a clock of
 * its own. A frame is drawn only if it would differ from the last, and so a game that waits for its player costs
 * next to nothing. */
#pragma once

#include "app/preferences.h"
#include "platform/port/port.h"
#include "ui/ui.h"

typedef struct App {
    Ui ui;
    Preferences preferences;
    DrawList frame; /* the last that was drawn */
    int64_t frames_drawn;
    Arena paths;
    double last_step, next_poll, next_reload, next_frame; /* by the clock given to app_step */
    double next_step;                                     /* by the real clock */
    bool moving;
    PortStorage storage; /* as the player was last told */
} App;

/* NULL, with the reason, if it cannot start. The options must outlive it. */
App *app_open(const Options *options, Diagnostics *diagnostics);

/* The same, and `code` says whose fault a failure is. */
App *app_try_open(const Options *options, Diagnostics *diagnostics, ExitCode *code);
void app_close(App *app);

/* Until this is called, it is silent. */
void app_open_audio(App *app);

/* Takes all input, lets time pass up to `now`, and draws a frame if it would differ from the last. Returns how many
 * seconds may pass before the next step, if no input comes. */
double app_step(App *app, double now);

/* Steps and sleeps by the real clock, until the player quits. */
void app_run(App *app);

/* The whole program. */
ExitCode app_main(int count, const char *const *arguments);
