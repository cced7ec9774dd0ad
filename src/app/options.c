#include "app/options.h"

#include <string.h>

#include "base/numbers/number.h"
#include "defs/playable.h"

enum { LEAST_SIDE = 200, MOST_SIDE = 8192, MOST_RUNG = 100 };

typedef enum Flag {
    FLAG_SEED,
    FLAG_MODE,
    FLAG_HERO,
    FLAG_RUNG,
    FLAG_SCENARIO,
    FLAG_RECORD,
    FLAG_REPLAY,
    FLAG_TURN,
    FLAG_TO,
    FLAG_CLIP,
    FLAG_MOD,
    FLAG_WINDOWED,
    FLAG_FULLSCREEN,
    FLAG_SIZE,
    FLAG_RENDERER,
    FLAG_LANGUAGE,
    FLAG_SCREENSHOT,
    FLAG_CHECK,
    FLAG_BENCH,
    FLAG_HELP,
    FLAG_VERSION,
} Flag;

static const OptionSpec FLAGS[] = {
    [FLAG_SEED] = {"--seed", .value = "N", .wants = "a whole number from 0 to 18446744073709551615",
                   .summary = "Start playing at once, from this seed."},
    [FLAG_MODE] = {"--mode", .value = "MODE", .wants = "a mode",
                   .summary = "Start playing at once: run, line, daily or a mod's mode."},
    [FLAG_HERO] = {"--hero", .value = "ID", .wants = "a hero", .summary = "Start playing at once, as this hero."},
    [FLAG_RUNG] = {"--rung", .value = "N", .wants = "a whole number from 0 to 100",
                   .summary = "Start playing at once, this far up the ladder."},
    [FLAG_SCENARIO] = {"--scenario", .value = "FILE", .wants = "a file",
                       .summary = "Play a scenario, after its own commands."},
    [FLAG_RECORD] = {"--record", .value = "FILE", .wants = "a file",
                     .summary = "Write this run's replay here, not among the others."},
    [FLAG_REPLAY] = {"--replay", .value = "FILE", .wants = "a file",
                     .summary = "Open the replay viewer, on a replay or a bug report."},
    [FLAG_TURN] = {"--turn", .value = "N", .wants = "a whole number from 0 to 2147483647",
                   .summary = "Open the replay at this turn."},
    [FLAG_TO] = {"--to", .value = "M", .wants = "a whole number from 0 to 2147483647",
                 .summary = "End the clip at this turn."},
    [FLAG_CLIP] = {"--clip", .value = "FILE.gif", .wants = "a file",
                   .summary = "Save those turns as an animation and exit. Needs no display."},
    [FLAG_MOD] = {"--mod", .value = "DIR", .wants = "a folder",
                  .summary = "Merge this mod, a folder or a zip, over the content. May be repeated."},
    [FLAG_WINDOWED] = {"--windowed", .summary = "Open in a window, this time."},
    [FLAG_FULLSCREEN] = {"--fullscreen", .summary = "Fill the screen, this time."},
    [FLAG_SIZE] = {"--size", .value = "WxH", .wants = "a size such as 1280x720, each side from 200 to 8192",
                   .summary = "The window's size, this time."},
    [FLAG_RENDERER] = {"--renderer", .value = "auto|gl|software", .wants = "auto, gl or software",
                       .summary = "The back end, this time."},
    [FLAG_LANGUAGE] = {"--language", .value = "CODE", .wants = "a language's code",
                       .summary = "The language, this time: en, de, ru, zh-Hans or a mod's."},
    [FLAG_SCREENSHOT] = {"--screenshot", .value = "FILE.png", .wants = "a file",
                         .summary = "Save one settled frame and exit. Needs no display."},
    [FLAG_CHECK] = {"--check", .summary = "Check the content and mods, decode all their files, and exit."},
    [FLAG_BENCH] = {"--bench", .value = "[NAME]", .wants = "a name",
                    .summary = "Time frames and exit: crowd, play, or play-1 to play-4."},
    [FLAG_HELP] = {"--help", .short_name = "-h", .summary = "Print this and exit."},
    [FLAG_VERSION] = {"--version", .summary = "Print the version and exit."},
};

static bool read_number(const char *text, int32_t least, int32_t most, int32_t *number) {
    uint64_t value;
    if (!number_parse(text, &value) || value < (uint64_t)least || value > (uint64_t)most) return false;
    *number = (int32_t)value;
    return true;
}

static bool take_mode(Options *options, const char *value) {
    options->starts_game = true;
    options->start.daily = strcmp(value, DAILY_RUN) == 0;
    options->start.mode = options->start.daily ? DEFAULT_MODE : value;
    return true; /* the app checks it, once the content is loaded */
}

static bool take_size(Options *options, const char *value) {
    const char *cross = strchr(value, 'x');
    if (!cross) return false;
    Buffer width = {0};
    buffer_append(&width, value, (size_t)(cross - value));
    bool good = read_number(buffer_text(&width), LEAST_SIDE, MOST_SIDE, &options->width) &&
                read_number(cross + 1, LEAST_SIDE, MOST_SIDE, &options->height);
    buffer_free(&width);
    return good;
}

static bool take_renderer(Options *options, const char *value) {
    static const char *const NAMES[] = {
        [RENDERER_AUTO] = "auto", [RENDERER_GL] = "gl", [RENDERER_SOFTWARE] = "software"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(value, NAMES[i]) != 0) continue;
        options->renderer = (RendererChoice)i;
        options->has_renderer = true;
        return true;
    }
    return false;
}

/* False if the flag cannot take this value. It is "" where none was given. */
static bool take_flag(Options *options, Flag flag, const char *value) {
    switch (flag) {
    case FLAG_SEED:
        options->starts_game = true;
        options->start.has_seed = true;
        return number_parse(value, &options->start.seed);
    case FLAG_MODE: return take_mode(options, value);
    case FLAG_HERO:
        options->starts_game = true;
        options->start.hero = value;
        break;
    case FLAG_RUNG: options->starts_game = true; return read_number(value, 0, MOST_RUNG, &options->start.rung);
    case FLAG_SCENARIO:
        options->starts_game = true;
        options->start.scenario_path = value;
        break;
    case FLAG_RECORD: options->start.replay_path = value; break;
    case FLAG_REPLAY: options->replay_path = value; break;
    case FLAG_TURN: options->has_turn = true; return read_number(value, 0, INT32_MAX, &options->turn);
    case FLAG_TO: options->has_last_turn = true; return read_number(value, 0, INT32_MAX, &options->last_turn);
    case FLAG_CLIP: options->clip_path = value; break;
    case FLAG_MOD: arrput(options->mods, value); break;
    case FLAG_WINDOWED: options->window = WINDOW_WINDOWED; break;
    case FLAG_FULLSCREEN: options->window = WINDOW_FULLSCREEN; break;
    case FLAG_SIZE: return take_size(options, value);
    case FLAG_RENDERER: return take_renderer(options, value);
    case FLAG_LANGUAGE: options->language = value; break;
    case FLAG_SCREENSHOT: options->screenshot_path = value; break;
    case FLAG_BENCH:
        options->bench = true;
        options->bench_name = *value ? value : NULL;
        break;
    case FLAG_CHECK: options->check = true; break;
    case FLAG_HELP: options->help = true; break;
    case FLAG_VERSION: options->version = true; break;
    }
    return true;
}

void options_print_help(FILE *stream) {
    enum { COLUMN = 28 };
    fputs("usage: brasswood [OPTION]...\n\nA turn-based horde roguelike.\n\n", stream);
    for (const OptionSpec *flag = FLAGS; flag < FLAGS + COUNT_OF(FLAGS); flag++)
        fprintf(stream, "  %s %-*s %s\n", flag->name, COLUMN - (int)strlen(flag->name), flag->value ? flag->value : "",
                flag->summary);
    fputs("\nExits with 0 on success, 1 on bad input, and 2 on bad usage.\n", stream);
}

static const char *find_conflict(const Options *options) {
    const GameStart *start = &options->start;
    if (options->bench &&
        (options->starts_game || options->replay_path || options->screenshot_path || start->replay_path))
        return "--bench plays games of its own, and keeps nothing of them";
    if (options->check && (options->bench || options->replay_path || options_want_picture(options) ||
                           start->replay_path || start->has_seed || start->mode || start->hero || start->rung))
        return "--check plays nothing, and goes only with --mod and --scenario";
    if (options->clip_path && !options->replay_path) return "--clip needs --replay";
    if (options->clip_path && options->screenshot_path) return "--clip does not go with --screenshot";
    if (options->has_last_turn && !options->clip_path) return "--to needs --clip";
    if (options->has_last_turn && options->last_turn < options->turn) return "--to cannot come before --turn";
    if (options->has_turn && !options->replay_path) return "--turn needs --replay";
    if (options->replay_path && (options->starts_game || start->replay_path))
        return "--replay does not go with --seed, --mode, --hero, --rung, --scenario or --record";
    if (start->scenario_path && (start->has_seed || start->mode)) return "a scenario has its own seed and mode";
    if (start->daily && start->has_seed) return "the daily run takes its seed from the date";
    if ((start->daily || start->scenario_path) && (start->hero || start->rung))
        return start->daily ? "the daily run takes its hero from the date, and has no rung"
                            : "a scenario has its own hero and rung";
    return "";
}

bool options_parse(Options *options, int count, const char *const *arguments, Buffer *complaint) {
    for (Arguments rest = arguments_start(count, arguments); arguments_peek(&rest);) {
        ParsedOption option;
        if (!arguments_take_option(&rest, FLAGS, COUNT_OF(FLAGS), &option, complaint)) return false;
        const char *value = option.value ? option.value : "";
        bool is_given_empty = option.value && !*option.value;
        if (is_given_empty || !take_flag(options, (Flag)option.index, value)) {
            const OptionSpec *spec = &FLAGS[option.index];
            buffer_format(complaint, "%s takes %s, not '%s'", spec->name, spec->wants, value);
            return false;
        }
    }
    buffer_add_text(complaint, find_conflict(options));
    return !complaint->length;
}

static bool belongs_in_link(const char *argument) {
    static const char *const NAMES[] = {"--seed", "--mode", "--hero", "--rung", "--language", "--renderer"};
    size_t length = strcspn(argument, "=");
    bool is_listed = false, is_flag = false;
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++)
        is_listed |= strlen(NAMES[i]) == length && strncmp(argument, NAMES[i], length) == 0;
    for (int32_t i = 0; i < COUNT_OF(FLAGS); i++)
        is_flag |= strlen(FLAGS[i].name) == length && strncmp(argument, FLAGS[i].name, length) == 0;
    return is_listed && is_flag;
}

bool options_parse_link(Options *options, int count, const char *const *arguments, Buffer *complaint) {
    const char **heeded = NULL;
    for (int i = 0; i < count; i++)
        if (i == 0 || belongs_in_link(arguments[i])) arrput(heeded, arguments[i]);
    options->from_link = true;
    bool good = options_parse(options, arrcount(heeded), heeded, complaint);
    arrfree(heeded);
    return good;
}

void options_free(Options *options) {
    arrfree(options->mods);
}
