#include "cli/cli.h"

#include <errno.h>
#include <string.h>

#include "base/memory/array.h"
#include "base/text/log.h"
#include "base/text/suggest.h"

static const CliCommand *const COMMANDS[] = {&CLI_RUN,   &CLI_VERIFY, &CLI_DUMP, &CLI_CUT,  &CLI_DIFF,
                                             &CLI_HOCON, &CLI_CHECK,  &CLI_BOT,  &CLI_BENCH};

static const CliOption MOD_OPTION = {.name = "--mod", .value = "DIR"};

static void print_synopsis(const CliCommand *command, FILE *stream) {
    fputs(command->name, stream);
    for (int32_t i = 0; i < CLI_OPERAND_LIMIT && command->operands[i]; i++)
        fprintf(stream, " %s", command->operands[i]);
    for (int32_t i = 0; i < CLI_OPTION_LIMIT && command->options[i].name; i++) {
        const CliOption *option = &command->options[i];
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
    fputs("\n  --mod DIR   Merge DIR/mod.conf over the game's content. Replays carry their own, and need none.\n"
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

static ExitCode take_word(Call *call, const char *word) {
    if (call->command) {
        int32_t slot = 0;
        while (slot < CLI_OPERAND_LIMIT && call->operands[slot]) slot++;
        if (slot == CLI_OPERAND_LIMIT || !call->command->operands[slot])
            return call_bad_usage(call, "unexpected argument '%s'", word);
        call->operands[slot] = word;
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

/* NULL, having reported bad usage, if there is none. */
static const CliOption *find_option(Call *call, const char *name) {
    if (strcmp(name, MOD_OPTION.name) == 0) return &MOD_OPTION;
    Suggestion suggestion = {.wanted = name};
    suggestion_offer(&suggestion, MOD_OPTION.name);
    for (int32_t i = 0; call->command && i < CLI_OPTION_LIMIT && call->command->options[i].name; i++) {
        if (strcmp(call->command->options[i].name, name) == 0) return &call->command->options[i];
        suggestion_offer(&suggestion, call->command->options[i].name);
    }
    call_bad_usage(call, "unknown option '%s'%s", name, suggestion_text(&suggestion, &call->arena));
    return NULL;
}

/* Reads "--name VALUE" or "--name=VALUE", and leaves `at` on the last argument that it used. */
static ExitCode take_option(Call *call, const char *const *arguments, int count, int *at) {
    const char *text = arguments[*at], *equals = strchr(text, '=');
    const CliOption *option =
        find_option(call, equals ? arena_copy(&call->arena, text, (size_t)(equals - text)) : text);
    if (!option) return EXIT_BAD_USAGE;
    if (!option->value && equals) return call_bad_usage(call, "%s takes no value", option->name);
    if (option->value && !equals && *at + 1 == count)
        return call_bad_usage(call, "%s must be followed by %s", option->name, option->value);
    const char *value = !option->value ? "" : equals ? equals + 1 : arguments[++*at];
    if (option == &MOD_OPTION)
        arrput(call->mods, value);
    else
        call->values[option - call->command->options] = value;
    return EXIT_OK;
}

static ExitCode check_complete(Call *call) {
    const CliCommand *command = call->command;
    if (!command) return call_bad_usage(call, "no command was given");
    for (int32_t i = 0; i < CLI_OPERAND_LIMIT && command->operands[i]; i++)
        if (!call->operands[i] && command->operands[i][0] != '[')
            return call_bad_usage(call, "%s is missing", command->operands[i]);
    for (int32_t i = 0; i < CLI_OPTION_LIMIT; i++)
        if (command->options[i].required && !call->values[i])
            return call_bad_usage(call, "%s is missing", command->options[i].name);
    return EXIT_OK;
}

static ExitCode dispatch(Call *call, int count, const char *const *arguments) {
    for (int at = 1; at < count; at++) {
        const char *argument = arguments[at];
        if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            print_help(call->out);
            return EXIT_OK;
        }
        if (strcmp(argument, "--version") == 0) {
            fputs("brasswood-sim " BRASSWOOD_VERSION "\n", call->out);
            return EXIT_OK;
        }
        ExitCode code = argument[0] == '-' ? take_option(call, arguments, count, &at) : take_word(call, argument);
        if (code != EXIT_OK) return code;
    }
    return check_complete(call) == EXIT_OK && call->command ? call->command->run(call) : EXIT_BAD_USAGE;
}

ExitCode cli_main(int count, const char *const *arguments, FILE *out, FILE *err) {
    Call call = {.out = out, .err = err};
    ExitCode code = dispatch(&call, count, arguments);
    if (fflush(out) != 0 || ferror(out)) {
        diagnostics_file_error(&call.diagnostics, "standard output", "%s", strerror(errno));
        code = EXIT_BAD_INPUT;
    }
    diagnostics_print(&call.diagnostics, err);
    diagnostics_free(&call.diagnostics);
    arrfree(call.mods);
    arena_free(&call.arena);
    return code;
}
