/* The game with no window and a clock of its own, so that its pictures are the same on a slow machine as on a fast one.
 *
 * It takes the game's flags, and reads directions from standard input, one a line:
 *     press KEY    a key, by its name in the settings file
 *     wait N       lets N milliseconds pass
 *     save FILE    writes the frame as a PNG */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"

enum { LONGEST_LINE = 4096, STEP_MILLISECONDS = 50, MILLISECONDS_A_SECOND = 1000 };

static bool press(App *app, const char *name) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = SDL_GetScancodeFromName(name)}};
    event.key.keysym.sym = SDL_GetKeyFromScancode(event.key.keysym.scancode);
    SDL_PushEvent(&event);
    event.type = SDL_KEYUP;
    SDL_PushEvent(&event);
    app_step(app, app->last_step);
    return event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN;
}

static bool pass_time(App *app, const char *milliseconds) {
    char *end;
    for (double left = strtod(milliseconds, &end); left > 0;) {
        ui_update(&app->ui, (float)(fmin(left, STEP_MILLISECONDS) / MILLISECONDS_A_SECOND));
        left -= STEP_MILLISECONDS;
    }
    ui_draw(&app->ui, &app->frame);
    return !*end;
}

static bool follow(App *app, char *line, Diagnostics *diagnostics) {
    line[strcspn(line, "\n")] = '\0';
    char *argument = line + strcspn(line, " ");
    if (*argument) *argument++ = '\0';
    if (strcmp(line, "save") == 0) return display_save_png(app->ui.kit.display, &app->frame, argument, diagnostics);
    if (strcmp(line, "press") == 0 && press(app, argument)) return true;
    if (strcmp(line, "wait") == 0 && pass_time(app, argument)) return true;
    diagnostics_file_error(diagnostics, "standard input", "cannot %s '%s'", line, argument);
    return false;
}

static bool shoot(const Options *options) {
    Diagnostics diagnostics = {0};
    App *app = app_open(options, &diagnostics);
    bool good = app != NULL;
    if (app) app_step(app, 0);
    for (char line[LONGEST_LINE]; good && fgets(line, sizeof line, stdin);) good = follow(app, line, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (app) app_close(app);
    return good;
}

int main(int count, char **arguments) {
    Options options = {.headless = true};
    Buffer complaint = {0};
    ExitCode code = EXIT_BAD_USAGE;
    if (options_parse(&options, count, (const char *const *)arguments, &complaint))
        code = shoot(&options) ? EXIT_OK : EXIT_BAD_INPUT;
    else
        fprintf(stderr, "brasswood-camera: %s\n", buffer_text(&complaint));
    buffer_free(&complaint);
    options_free(&options);
    return (int)code;
}
