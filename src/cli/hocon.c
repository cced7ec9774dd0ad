/* brasswood-sim hocon: any HOCON file resolved, or the game's content as merged with mods. */
#include "base/memory/array.h"
#include "base/os/os.h"
#include "cli/cli.h"
#include "hocon/write.h"

static ExitCode print(Call *call, const HoconValue *tree) {
    if (!tree) return EXIT_BAD_INPUT;
    Buffer text = {0};
    hocon_write_json(tree, &text);
    buffer_add_char(&text, '\n');
    call_print(call, &text);
    buffer_free(&text);
    return EXIT_OK;
}

static bool is_named(const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    return strcmp(slash ? slash + 1 : path, name) == 0;
}

/* The file takes the place that its name gives it: the game's, the last mod's, or else a scenario's. */
static ExitCode print_merged(Call *call, const char *path) {
    if (path && is_named(path, "mod.conf")) arrput(call->mods, path_folder(&call->arena, path));
    ContentDesc content = call_content(call);
    const char *real = path ? os_real_path(&call->arena, path) : NULL;
    if (real && path_has_suffix(real, "/assets/content/game.conf"))
        content.data_folder = arena_format(&call->arena, "%s/../..", path_folder(&call->arena, real));
    else if (path && !is_named(path, "mod.conf"))
        content.scenario_path = path;
    ContentSources sources = {0};
    ExitCode code = print(call, content_merge(content, &sources, &call->diagnostics));
    content_sources_free(&sources);
    return code;
}

static ExitCode resolve(Call *call) {
    const char *path = call->operands ? call->operands[0] : NULL;
    if (!path || call->mods) return print_merged(call, path);
    HoconReader *reader = hocon_reader_new(&call->diagnostics);
    hocon_add_file(reader, path, NULL);
    const HoconValue *tree = hocon_resolve(reader);
    /* A mod that inherits from the game means nothing without it. */
    bool needs_game = !tree && hocon_salvage(reader) && is_named(path, "mod.conf");
    if (needs_game) diagnostics_free(&call->diagnostics);
    ExitCode code = needs_game ? print_merged(call, path) : print(call, tree);
    hocon_reader_free(reader);
    return code;
}

const CliCommand CLI_HOCON = {
    .name = "hocon",
    .operands = {"[FILE]"},
    .summary = "Print a HOCON file resolved. With --mod or no file, print the game's content as it is merged.",
    .run = resolve,
};
