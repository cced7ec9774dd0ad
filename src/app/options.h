/* The game's command line. */
#pragma once

#include "cli/cli.h"
#include "platform/window/display.h"
#include "ui/game/game.h"

typedef enum WindowChoice { WINDOW_AS_SET, WINDOW_WINDOWED, WINDOW_FULLSCREEN } WindowChoice;

/* Zeroed options open the title screen. Text points into the arguments. */
typedef struct Options {
    bool help, version, check;
    bool starts_game, from_link;
    GameStart start;
    const char *replay_path;
    bool has_turn;
    int32_t turn;
    bool has_last_turn;
    int32_t last_turn;
    const char *screenshot_path, *clip_path;
    bool bench;
    const char *bench_name; /* NULL for all */
    const char **mods;      /* growable */

    /* For this start only. */
    WindowChoice window;
    int32_t width, height; /* 0 if not given */
    const char *language;  /* a code, or NULL */
    bool has_renderer;
    RendererChoice renderer;

    /* No flag sets these two: they are for tests. */
    bool headless;
    const char *user_folder;
} Options;

/* Whether it is only to save a screenshot or a clip, with no window and nobody at it. */
static inline bool options_want_picture(const Options *options) {
    return options->screenshot_path || options->clip_path;
}

/* False, with what is wrong appended to `complaint`, on bad usage. The first argument is the program's name. */
bool options_parse(Options *options, int count, const char *const *arguments, Buffer *complaint);

/* The same for a page's link, whose every NAME=VALUE comes as "--NAME=VALUE". Only what chooses a game, or how it is
 * shown, is heeded: sites add names of their own to a link. */
bool options_parse_link(Options *options, int count, const char *const *arguments, Buffer *complaint);
void options_free(Options *options);
void options_print_help(FILE *stream);
