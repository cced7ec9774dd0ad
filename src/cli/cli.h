/* brasswood-sim: the core on the command line. A command is one file that defines a CliCommand, and one row of the
 * table in cli.c. */
#pragma once

#include "base/text/arguments.h"
#include "content/content.h"

typedef enum ExitCode { EXIT_OK, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitCode;

enum { CLI_OPTION_LIMIT = 20, CLI_OPERAND_LIMIT = 2 };

/* One run of a command, with its arguments already checked against what it declares. */
typedef struct Call {
    const struct CliCommand *command;
    const char *operands[CLI_OPERAND_LIMIT]; /* NULL where left out */
    const char *values[CLI_OPTION_LIMIT];
    const char **mods; /* growable */
    FILE *out, *err;
    Diagnostics diagnostics; /* printed as the command returns */
    Arena arena;
} Call;

typedef struct CliCommand {
    const char *name;
    const char *operands[CLI_OPERAND_LIMIT]; /* for the help; one in [brackets] may be left out */
    OptionSpec options[CLI_OPTION_LIMIT];    /* a NULL name ends them */
    const char *summary;
    ExitCode (*run)(Call *call);
} CliCommand;

extern const CliCommand CLI_RUN, CLI_FORECAST, CLI_VERIFY, CLI_DUMP, CLI_CUT, CLI_DIFF, CLI_HOCON, CLI_CHECK, CLI_BOT,
    CLI_BENCH;

ExitCode cli_main(int count, const char *const *arguments, FILE *out, FILE *err);

/* Says what is wrong and how the command is used. */
ExitCode call_bad_usage(Call *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* NULL if it was not given; "" if it was, and takes no value. */
const char *call_option(const Call *call, const char *name);

/* Leaves `number` alone if the option was not given. False, having reported bad usage, if it is out of range. */
bool call_number(Call *call, const char *name, uint64_t least, uint64_t most, uint64_t *number);

/* The game's content with the call's mods. */
ContentDesc call_content(Call *call);

/* Writes the text to standard output, and empties it. */
void call_print(Call *call, Buffer *text);
