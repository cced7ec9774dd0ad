/* brasswood-sim hocon: any HOCON file, resolved. */
#include "cli/cli.h"
#include "hocon/write.h"

static ExitCode resolve(Call *call) {
    HoconReader *reader = hocon_reader_new(&call->diagnostics);
    hocon_add_file(reader, call->operands[0], NULL);
    const HoconValue *tree = hocon_resolve(reader);
    if (tree) {
        Buffer text = {0};
        hocon_write_json(tree, &text);
        buffer_add_char(&text, '\n');
        call_print(call, &text);
        buffer_free(&text);
    }
    hocon_reader_free(reader);
    return tree ? EXIT_OK : EXIT_BAD_INPUT;
}

const CliCommand CLI_HOCON = {
    .name = "hocon",
    .operands = {"FILE"},
    .summary = "Print a HOCON file with its includes and substitutions resolved.",
    .ignores_mods = true,
    .run = resolve,
};
