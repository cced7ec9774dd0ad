#include "cli/cli.h"

#include <errno.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/text/log.h"
#include "base/text/suggest.h"

static const CliCommand *const COMMANDS[] = {
    &CLI_RUN,  &CLI_TEST, &CLI_FORECAST, &CLI_VERIFY, &CLI_DUMP,  &CLI_EVENTS, &CLI_WHY,   &CLI_RETRY,
    &CLI_DIFF, &CLI_CUT,  &CLI_SHRINK,   &CLI_HOCON,  &CLI_CHECK, &CLI_BOT,    &CLI_BENCH, &CLI_TEXTS};

/* The options that every command takes. In the table that is parsed against, the command's own follow them. */
enum { OPTION_MOD, OPTION_HELP, OPTION_VERSION, COMMON_OPTION_COUNT };
static const OptionSpec COMMON_OPTIONS[COMMON_OPTION_COUNT] = {
    [OPTION_MOD] = {.name = "--mod", .value = "DIR"},
    [OPTION_HELP] = {.name = "--help", .short_name = "-h"},
    [OPTION_VERSION] = {.name = "--version"},
};

static void print_synopsis(const CliCommand *command, FILE *stream) {
    fputs(command->name, stream);
    for (int32_t i = 0; i < CLI_OPERAND_LIMIT && command->operands[i]; i++)
        fprintf(stream, " %s", command->operands[i]);
    for (int32_t i = 0; i < CLI_OPTION_LIMIT && command->options[i].name; i++) {
        const OptionSpec *option = &command->options[i];
        fprintf(stream, " %s%s", option->required ? "" : "[", option->name);
        if (option->value) fprintf(stream, " %s", option->value);
        if (!option->required) fputc(']', stream);
    }
    fputc('\n', stream);
}

static void print_help(FILE *stream) {
    fputs("usage: brasswood-sim COMMAND [ARGUMENTS] [--mod DIR]...\n\n"
          "Brasswood's core without a window. Output is JSON Lines unless a command says otherwise.\n\n",
          stream);
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        fputs("  ", stream);
        print_synopsis(COMMANDS[i], stream);
        fprintf(stream, "      %s\n", COMMANDS[i]->summary);
    }
    fputs(
        "\n  --mod DIR   Merge a mod, a folder or a zip, over the game's content. Replays carry their own: see retry.\n"
        "  --help, --version\n\n"
        "Exits with 0 on success, 1 on bad input or a failed check, and 2 on bad usage.\n"
        "Set BRASSWOOD_LOG=1 for the debug log on standard error.\n",
        stream);
}

ExitCode call_bad_usage(Call *call, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    log_complaint(call->err, "brasswood-sim", buffer_text(&text));
    buffer_free(&text);
    if (call->command) {
        fputs("usage: brasswood-sim ", call->err);
        print_synopsis(call->command, call->err);
    } else {
        fputs("Try 'brasswood-sim --help'.\n", call->err);
    }
    return EXIT_BAD_USAGE;
}

static bool takes_another_operand(const Call *call) {
    const char *const *names = call->command->operands;
    int32_t given = arrcount(call->operands);
    return (given < CLI_OPERAND_LIMIT && names[given]) || (names[0] && strstr(names[0], "..."));
}

static ExitCode take_word(Call *call, const char *word) {
    if (call->command) {
        if (!takes_another_operand(call)) return call_bad_usage(call, "unexpected argument '%s'", word);
        arrput(call->operands, word);
        return EXIT_OK;
    }
    Suggestion suggestion = {.wanted = word};
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, word) == 0) call->command = COMMANDS[i];
        suggestion_offer(&suggestion, COMMANDS[i]->name);
    }
    if (call->command) return EXIT_OK;
    return call_bad_usage(call, "unknown command '%s'%s", word, suggestion_text(&suggestion, &call->arena));
}

/* False, having reported bad usage, unless the next argument is an option that the command so far takes. */
static bool take_option(Call *call, Arguments *arguments, ParsedOption *option) {
    OptionSpec known[COMMON_OPTION_COUNT + CLI_OPTION_LIMIT];
    memcpy(known, COMMON_OPTIONS, sizeof COMMON_OPTIONS);
    int32_t count = COMMON_OPTION_COUNT;
    for (int32_t i = 0; call->command && i < CLI_OPTION_LIMIT && call->command->options[i].name; i++)
        known[count++] = call->command->options[i];

    Buffer complaint = {0};
    bool good = arguments_take_option(arguments, known, count, option, &complaint);
    if (!good) call_bad_usage(call, "%s", buffer_text(&complaint));
    buffer_free(&complaint);
    return good;
}

static ExitCode check_complete(Call *call) {
    const CliCommand *command = call->command;
    if (!command) return call_bad_usage(call, "no command was given");
    for (int32_t i = 0; i < CLI_OPERAND_LIMIT && command->operands[i]; i++)
        if (i >= arrcount(call->operands) && command->operands[i][0] != '[')
            return call_bad_usage(call, "%s is missing", command->operands[i]);
    for (int32_t i = 0; i < CLI_OPTION_LIMIT; i++)
        if (command->options[i].required && !call_option(call, command->options[i].name))
            return call_bad_usage(call, "%s is missing", command->options[i].name);
    return EXIT_OK;
}

static ExitCode run_command(Call *call) {
    if (call->command->ignores_mods && call->mods)
        diagnostics_warning(
            &call->diagnostics, (Origin){0},
            "'%s' ignores --mod; 'brasswood-sim retry REPLAY --mod DIR' plays a replay on other content",
            call->command->name);
    return call->command->run(call);
}

static ExitCode dispatch(Call *call, Arguments arguments) {
    for (const char *next; (next = arguments_peek(&arguments));) {
        if (next[0] != '-') {
            if (take_word(call, arguments_take_word(&arguments)) != EXIT_OK) return EXIT_BAD_USAGE;
            continue;
        }
        ParsedOption option;
        if (!take_option(call, &arguments, &option)) return EXIT_BAD_USAGE;
        if (option.index == OPTION_HELP) {
            print_help(call->out);
            return EXIT_OK;
        }
        if (option.index == OPTION_VERSION) {
            fputs("brasswood-sim " BRASSWOOD_VERSION "\n", call->out);
            return EXIT_OK;
        }
        if (option.index == OPTION_MOD) {
            arrput(call->mods, option.value);
        } else if (call->command) {
            const char *name = call->command->options[option.index - COMMON_OPTION_COUNT].name;
            arrput(call->options, ((GivenOption){name, option.value ? option.value : ""}));
        }
    }
    return check_complete(call) == EXIT_OK && call->command ? run_command(call) : EXIT_BAD_USAGE;
}

ExitCode cli_main(int count, const char *const *arguments, FILE *out, FILE *err) {
    Call call = {.out = out, .err = err};
    ExitCode code = dispatch(&call, arguments_start(count, arguments));
    if (fflush(out) != 0 || ferror(out)) {
        diagnostics_file_error(&call.diagnostics, "standard output", "%s", strerror(errno));
        code = EXIT_BAD_INPUT;
    }
    diagnostics_print(&call.diagnostics, err);
    diagnostics_free(&call.diagnostics);
    arrfree(call.operands);
    arrfree(call.options);
    arrfree(call.mods);
    arena_free(&call.arena);
    return code;
}
