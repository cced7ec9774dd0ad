/* brasswood-sim: the core on the command line. A command is one file that defines a CliCommand, and one row of the
 * table in cli.c. */
#pragma once

#include "base/text/arguments.h"
#include "content/content.h"

typedef enum ExitCode { EXIT_OK, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitCode;

enum { CLI_OPTION_LIMIT = 20, CLI_OPERAND_LIMIT = 2 };

typedef struct GivenOption {
    const char *name;
    const char *value; /* "" if it takes none */
} GivenOption;

/* One run of a command, with its arguments already checked against what it declares. */
typedef struct Call {
    const struct CliCommand *command;
    const char **operands; /* growable, like the next two */
    GivenOption *options;
    const char **mods;
    FILE *out, *err;
    Diagnostics diagnostics; /* printed as the command returns */
    Arena arena;
} Call;

typedef struct CliCommand {
    const char *name;
    const char *operands[CLI_OPERAND_LIMIT]; /* for the help; one in [brackets] may be left out, and one... repeated */
    OptionSpec options[CLI_OPTION_LIMIT];    /* a NULL name ends them */
    const char *summary;
    bool ignores_mods; /* and warns of that */
    ExitCode (*run)(Call *call);
} CliCommand;

extern const CliCommand CLI_RUN, CLI_FORECAST, CLI_VERIFY, CLI_DUMP, CLI_CUT, CLI_DIFF, CLI_HOCON, CLI_CHECK, CLI_BOT,
    CLI_BENCH, CLI_EVENTS, CLI_WHY, CLI_RETRY, CLI_TEST, CLI_SHRINK, CLI_TEXTS;

ExitCode cli_main(int count, const char *const *arguments, FILE *out, FILE *err);

/* Says what is wrong and how the command is used. */
ExitCode call_bad_usage(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* The last value that it was given: NULL if it was not, and "" if it takes none. */
const char *call_option(const Call *call, const char *name);

/* Leaves `number` alone if the option was not given. False, having reported bad usage, if it is out of range. */
bool call_number(Call *call, const char *name, uint64_t least, uint64_t most, uint64_t *number);

/* The game's content with the call's mods. */
ContentDesc call_content(Call *call);

/* Draws a bar and a note on standard error, over the last one, if that is a terminal. Hide it before printing. */
void call_show_progress(Call *call, int32_t done, int32_t total, const char *note);
void call_hide_progress(Call *call);

/* The place of a warning about a file as a whole. */
Origin call_whole_file(Call *call, const char *path);

/* Writes the text to standard output, and empties it. */
void call_print(Call *call, Buffer *text);
