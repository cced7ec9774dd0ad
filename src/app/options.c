#include "app/options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text/suggest.h"

enum { LEAST_SIDE = 200, MOST_SIDE = 8192 };

/* Reads digits, and moves past them. */
static bool read_number(const char **text, uint64_t least, uint64_t most, uint64_t *number) {
    size_t digits = strspn(*text, "0123456789");
    errno = 0;
    *number = strtoull(*text, NULL, 10);
    *text += digits;
    return digits && !errno && *number >= least && *number <= most;
}

static bool take_seed(Options *options, const char *value) {
    options->starts_game = options->start.has_seed = true;
    return read_number(&value, 0, UINT64_MAX, &options->start.seed) && !*value;
}

static bool take_mode(Options *options, const char *value) {
    options->starts_game = true;
    options->start.daily = strcmp(value, "daily") == 0;
    options->start.mode = options->start.daily ? "run" : value;
    return options->start.daily || strcmp(value, "run") == 0 || strcmp(value, "line") == 0;
}

static bool take_scenario(Options *options, const char *value) {
    options->starts_game = true;
    options->start.scenario_path = value;
    return true;
}

static bool take_record(Options *options, const char *value) {
    options->start.replay_path = value;
    return true;
}

static bool take_replay(Options *options, const char *value) {
    options->replay_path = value;
    return true;
}

static bool take_turn(Options *options, const char *value) {
    uint64_t turn;
    options->has_turn = read_number(&value, 0, INT32_MAX, &turn) && !*value;
    options->turn = (int32_t)turn;
    return options->has_turn;
}

static bool take_screenshot(Options *options, const char *value) {
    options->screenshot_path = value;
    return true;
}

static bool take_bench(Options *options, const char *value) {
    options->bench_name = strcmp(value, "--bench") == 0 ? NULL : value;
    return options->bench = true;
}

static bool take_mod(Options *options, const char *value) {
    arrput(options->mods, value);
    return true;
}

static bool take_size(Options *options, const char *value) {
    uint64_t width, height;
    if (!read_number(&value, LEAST_SIDE, MOST_SIDE, &width) || *value++ != 'x') return false;
    if (!read_number(&value, LEAST_SIDE, MOST_SIDE, &height) || *value) return false;
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return true;
}

static bool take_renderer(Options *options, const char *value) {
    static const char *const NAMES[] = {
        [RENDERER_AUTO] = "auto", [RENDERER_GL] = "gl", [RENDERER_SOFTWARE] = "software"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(value, NAMES[i]) != 0) continue;
        options->renderer = (RendererChoice)i;
        return options->has_renderer = true;
    }
    return false;
}

/* A flag without a value is given its own name. */
static bool take_switch(Options *options, const char *name) {
    if (strcmp(name, "--windowed") == 0) options->window = WINDOW_WINDOWED;
    if (strcmp(name, "--fullscreen") == 0) options->window = WINDOW_FULLSCREEN;
    options->help |= strcmp(name, "--help") == 0;
    options->version |= strcmp(name, "--version") == 0;
    return true;
}

typedef struct Flag {
    const char *name, *value;
    bool (*take)(Options *options, const char *value);
    const char *summary, *wants;
} Flag;

static const Flag FLAGS[] = {
    {"--seed", "N", take_seed, "Start playing at once, from this seed.",
     "a whole number from 0 to 18446744073709551615"},
    {"--mode", "run|line|daily", take_mode, "Start playing at once, in this mode.", "run, line or daily"},
    {"--scenario", "FILE", take_scenario, "Play a scenario, after its own commands.", "a file"},
    {"--record", "FILE", take_record, "Write this run's replay here, not among the others.", "a file"},
    {"--replay", "FILE", take_replay, "Open the replay viewer.", "a file"},
    {"--turn", "N", take_turn, "Open the replay at this turn.", "a whole number from 0 to 2147483647"},
    {"--mod", "DIR", take_mod, "Merge DIR/mod.conf over the content. May be repeated.", "a folder"},
    {"--windowed", NULL, take_switch, "Open in a window, this time.", NULL},
    {"--fullscreen", NULL, take_switch, "Fill the screen, this time.", NULL},
    {"--size", "WxH", take_size, "The window's size, this time.",
     "a size such as 1280x720, each side from 200 to 8192"},
    {"--renderer", "auto|gl|software", take_renderer, "The back end, this time.", "auto, gl or software"},
    {"--screenshot", "FILE.png", take_screenshot, "Save one settled frame and exit. Needs no display.", "a file"},
    {"--bench", "[NAME]", take_bench, "Time frames and exit: crowd, play, or play-1 to play-4.", "a name"},
    {"--help", NULL, take_switch, "Print this and exit.", NULL},
    {"--version", NULL, take_switch, "Print the version and exit.", NULL},
};

void options_print_help(FILE *stream) {
    enum { COLUMN = 28 };
    fputs("usage: brasswood [OPTION]...\n\nA turn-based horde roguelike.\n\n", stream);
    for (const Flag *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        fprintf(stream, "  %s %-*s %s\n", flag->name, COLUMN - (int)strlen(flag->name), flag->value ? flag->value : "",
                flag->summary);
    fputs("\nExits with 0 on success, 1 on bad input, and 2 on bad usage.\n", stream);
}

static const Flag *find_flag(const char *argument, Buffer *complaint) {
    Arena arena = {0};
    Suggestion suggestion = {
        .wanted = strcmp(argument, "-h") == 0 ? "--help" : arena_copy(&arena, argument, strcspn(argument, "="))};
    const Flag *found = NULL;
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (strcmp(FLAGS[i].name, suggestion.wanted) == 0) found = &FLAGS[i];
        suggestion_offer(&suggestion, FLAGS[i].name);
    }
    if (!found)
        buffer_format(complaint, "unknown option '%s'%s", suggestion.wanted, suggestion_text(&suggestion, &arena));
    arena_free(&arena);
    return found;
}

/* Reads "--name VALUE" or "--name=VALUE", and leaves `at` on the last argument that it used. */
static void take_flag(Options *options, int count, const char *const *arguments, int *at, Buffer *complaint) {
    const Flag *flag = find_flag(arguments[*at], complaint);
    const char *equals = strchr(arguments[*at], '=');
    if (!flag) return;
    /* A value in [brackets] may be left out. */
    bool last = *at + 1 == count,
         left_out = !flag->value || (*flag->value == '[' && (last || *arguments[*at + 1] == '-'));
    if (!flag->value && equals) {
        buffer_format(complaint, "%s takes no value", flag->name);
    } else if (!left_out && !equals && last) {
        buffer_format(complaint, "%s must be followed by %s", flag->name, flag->wants);
    } else {
        const char *value = equals ? equals + 1 : left_out ? flag->name : arguments[++*at];
        if (!*value || !flag->take(options, value))
            buffer_format(complaint, "%s takes %s, not '%s'", flag->name, flag->wants, value);
    }
}

static const char *find_conflict(const Options *options) {
    const GameStart *start = &options->start;
    if (options->bench &&
        (options->starts_game || options->replay_path || options->screenshot_path || start->replay_path))
        return "--bench plays games of its own, and keeps nothing of them";
    if (options->has_turn && !options->replay_path) return "--turn needs --replay";
    if (options->replay_path && (options->starts_game || start->replay_path))
        return "--replay does not go with --seed, --mode, --scenario or --record";
    if (start->scenario_path && (start->has_seed || start->mode)) return "a scenario has its own seed and mode";
    if (start->daily && start->has_seed) return "the daily run takes its seed from the date";
    return "";
}

bool options_parse(Options *options, int count, const char *const *arguments, Buffer *complaint) {
    for (int at = 1; at < count && !complaint->length; at++) take_flag(options, count, arguments, &at, complaint);
    if (!complaint->length) buffer_add_text(complaint, find_conflict(options));
    return !complaint->length;
}

void options_free(Options *options) {
    arrfree(options->mods);
}
