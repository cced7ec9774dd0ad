#include "app/check.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "content/files/survey.h"
#include "language/language.h"
#include "platform/audio/file.h"
#include "platform/render/sprite_files.h"
#include "platform/text/font_check.h"

typedef void FileCheck(const char *path, Diagnostics *diagnostics);

static const char *const FONT_EXTENSIONS[] = {"ttf", "otf", "ttc", NULL};

static void check_files(Call *call, const char *folder, const char *const *extensions, FileCheck *check) {
    const char **names = survey_files(&call->arena, folder);
    for (int32_t i = 0; i < arrcount(names); i++)
        if (survey_extension_among(names[i], extensions))
            check(arena_format(&call->arena, "%s/%s", folder, names[i]), &call->diagnostics);
    arrfree(names);
}

/* Elsewhere in a mod, a picture may be a screenshot for its readme. Music lies among the sounds. */
static void check_folder(Call *call, const char *folder, bool is_mod) {
    static FileCheck *const CHECKS[] = {[ASSET_SPRITE] = sprite_file_check, [ASSET_SOUND] = audio_file_check};
    for (AssetKind kind = ASSET_SPRITE; kind <= ASSET_SOUND; kind++) {
        const AssetPlace *place = asset_place(kind);
        const char *path = arena_format(&call->arena, "%s/%s", folder, is_mod ? place->in_mod : place->in_game);
        if (!is_mod || os_is_within(&call->arena, path, folder))
            check_files(call, path, place->extensions, CHECKS[kind]);
    }
    if (is_mod) check_files(call, folder, FONT_EXTENSIONS, font_file_check);
}

static void check_named_font(Call *call, const char *name, const char *path) {
    if (path)
        font_file_check(path, &call->diagnostics);
    else
        diagnostics_file_error(&call->diagnostics, name, "this font is missing");
}

/* The game's own and its languages', which may be the system's files. */
static void check_named_fonts(Call *call, ContentDesc content) {
    for (int32_t i = 0; i < OWN_FONT_COUNT; i++)
        check_named_font(call, OWN_FONTS[i].name, font_file_find(&call->arena, content.data_folder, OWN_FONTS[i]));
    Languages languages = languages_discover(content.data_folder, content.mods, content.mod_count, &call->diagnostics);
    for (int32_t i = 0; i < arrcount(languages.all); i++) {
        const Language *language = &languages.all[i];
        for (FontFace face = 0; face < FONT_FACE_COUNT; face++) {
            const char *name = language->fonts[face], *before = face ? language->fonts[face - 1] : NULL;
            if (name && !(before && strcmp(before, name) == 0))
                check_named_font(call, name,
                                 language_find_font(language, face, content.data_folder, &call->arena, NULL));
        }
    }
    languages_free(&languages);
}

ExitCode check_game(const Options *options) {
    Call call = {.command = &CLI_CHECK, .out = stdout, .err = stderr, .mods = options->mods};
    if (options->start.scenario_path) arrput(call.operands, options->start.scenario_path);
    CLI_CHECK.run(&call);
    ContentDesc content = call_content(&call);
    check_named_fonts(&call, content);
    check_folder(&call, content.data_folder, false);
    for (int32_t i = 0; i < content.mod_count; i++) check_folder(&call, content.mods[i], true);
    ExitCode code = call.diagnostics.error_count ? EXIT_BAD_INPUT : EXIT_OK;
    diagnostics_print(&call.diagnostics, call.err);
    diagnostics_free(&call.diagnostics);
    arrfree(call.operands);
    arena_free(&call.arena);
    return code;
}
