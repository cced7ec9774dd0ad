/* brasswood-sim texts: all that there is to translate. */
#include "content/text/texts.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "cli/files.h"
#include "cli/json.h"

static void print_texts(Call *call, const HoconValue *root, bool is_scenario) {
    ContentTexts texts = content_texts_list(root, is_scenario);
    Buffer out = {0};
    for (int32_t i = 0; i < arrcount(texts.all); i++) {
        const ContentText *text = &texts.all[i];
        json_open(&out, NULL, '{');
        json_text(&out, "path", text->path);
        json_text(&out, "key", text->source.key);
        json_text(&out, "english", text->source.english);
        json_text(&out, "english-many", text->source.many);
        json_text(&out, "file", text->origin.file ? text->origin.file->path : NULL);
        json_number(&out, "line", text->origin.line);
        json_end_line(&out);
        call_print(call, &out);
    }
    buffer_free(&out);
    content_texts_free(&texts);
}

static ExitCode list_recording(Call *call, const char *path) {
    Replay *replay = files_open_replay(call, path);
    if (!replay) return EXIT_BAD_INPUT;
    const Defs *defs = replay_world(replay)->defs;
    HoconReader *reader = hocon_reader_new(&call->diagnostics);
    hocon_add_text(reader, path, defs->resolved_text, strlen(defs->resolved_text));
    const HoconValue *root = hocon_resolve(reader);
    if (root) print_texts(call, root, defs->scenario != NULL);
    hocon_reader_free(reader);
    replay_close(replay);
    return root ? EXIT_OK : EXIT_BAD_INPUT;
}

static ExitCode list(Call *call) {
    ContentDesc content = call_content(call);
    content.scenario_path = call->operands ? call->operands[0] : NULL;
    if (content.scenario_path && !path_has_suffix(content.scenario_path, ".conf"))
        return list_recording(call, content.scenario_path);
    ContentSources sources = {0};
    Defs *defs = content_load(content, &sources, &call->diagnostics);
    if (defs) print_texts(call, sources.tree, defs->scenario != NULL);
    content_sources_free(&sources);
    defs_destroy(defs);
    return call->diagnostics.error_count ? EXIT_BAD_INPUT : EXIT_OK;
}

const CliCommand CLI_TEXTS = {
    .name = "texts",
    .operands = {"[FILE]"},
    .summary = "Print each text that players read: of the content and mods, and of a scenario, replay or save.",
    .run = list,
};
