#include "content/files/survey.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "base/text/utf8.h"
#include "content/files/mod_folder.h"

enum { DEEPEST = 16, MOST_VISITS = 2 * OS_ZIP_MAX_FILES };

typedef struct Walk {
    Arena *arena;
    const char *root;
    const char **files;
    int32_t visits;
} Walk;

static void walk_folder(Walk *walk, const char *prefix, int32_t depth) {
    const char **names = mod_list_folder(walk->arena, arena_format(walk->arena, "%s/%s", walk->root, prefix));
    for (int32_t i = 0; i < arrcount(names) && walk->visits++ < MOST_VISITS; i++) {
        const char *name = arena_format(walk->arena, "%s%s", prefix, names[i]);
        const char *path = arena_format(walk->arena, "%s/%s", walk->root, name);
        if (!os_is_within(walk->arena, path, walk->root)) continue;
        if (os_is_file(path)) arrput(walk->files, name);
        if (os_is_folder(path) && depth < DEEPEST) walk_folder(walk, arena_format(walk->arena, "%s/", name), depth + 1);
    }
    arrfree(names);
}

const char **survey_files(Arena *arena, const char *folder) {
    Walk walk = {.arena = arena, .root = folder};
    walk_folder(&walk, "", 0);
    return walk.files;
}

const char *survey_extension_among(const char *name, const char *const *extensions) {
    while (*extensions && !path_has_extension(name, *extensions)) extensions++;
    return *extensions;
}

/* What follows the kind's folder in the name, or NULL if it lies in another. */
static const char *name_within(Arena *arena, const char *name, AssetKind kind) {
    const char *folder = asset_place(kind)->in_mod;
    size_t length = strlen(folder);
    bool is_within = strlen(name) > length && name[length] == '/' &&
                     utf8_equal_ignoring_case(arena_copy(arena, name, length), folder);
    return is_within ? name + length + 1 : NULL;
}

/* An editor's own files, such as .xcf or .aseprite, are sources and not slips. */
static const char *format_fault(const char *name, AssetKind kind) {
    static const char *const PICTURES[] = {"jpg", "jpeg", "gif", "bmp", "webp", "tga", "svgz", "avif", NULL};
    static const char *const SOUNDS[] = {"aif", "aiff", "m4a", "aac", "opus", "oga", "wma", "mid", "wave", NULL};
    if (kind == ASSET_SPRITE) return survey_extension_among(name, PICTURES) ? "a sprite must be .svg or .png" : NULL;
    return survey_extension_among(name, SOUNDS) ? "a sound must be .ogg, .wav, .flac or .mp3" : NULL;
}

/* Why the file, which `rest` names within its kind's folder, would be passed over. NULL if it would not. */
static const char *fault_of(Arena *arena, ContentDesc mod, const char *name, AssetKind kind, const char *rest) {
    const AssetPlace *place = asset_place(kind);
    const char *extension = survey_extension_among(name, place->extensions);
    if (!extension) return format_fault(name, kind);
    const char *id = arena_copy(arena, rest, (size_t)(strrchr(rest, '.') - rest));
    const char *proper = arena_format(arena, "%s/%s.%s", place->in_mod, id, extension);
    if (strcmp(proper, name) != 0)
        return arena_format(arena, "it must be called '%s', which differs only in letter case", proper);
    ContentDesc game = {.data_folder = mod.data_folder};
    const char *shipped = asset_find_in_other_case(arena, &game, kind, id);
    if (shipped)
        return arena_format(arena,
                            "it differs only in letter case from the game's '%s', and must be spelled so to replace it",
                            shipped + strlen(game.data_folder) + strlen(place->in_game) + 2);
    Buffer used = {0};
    bool is_beaten = asset_find(&mod, kind, id, &used) && !path_has_suffix(used.data, extension);
    const char *fault = is_beaten ? arena_format(arena, "'%s' is used in its place", path_name(used.data)) : NULL;
    buffer_free(&used);
    return fault;
}

static void check_file(ContentDesc mod, const char *name, Diagnostics *diagnostics) {
    /* Music first, as its folder lies in that of sounds. */
    static const AssetKind KINDS[] = {ASSET_MUSIC, ASSET_SOUND, ASSET_SPRITE};
    Arena arena = {0};
    const char *fault = NULL, *rest = NULL;
    for (int32_t i = 0; i < COUNT_OF(KINDS) && !rest; i++) {
        rest = name_within(&arena, name, KINDS[i]);
        if (rest) fault = fault_of(&arena, mod, name, KINDS[i], rest);
    }
    if (strcmp(name, "mod.conf") != 0 && utf8_equal_ignoring_case(name, "mod.conf"))
        fault = "it must be called 'mod.conf', which differs only in letter case";
    if (fault) diagnostics_file_warning(diagnostics, arena_format(&arena, "%s/%s", mod.mods[0], name), "%s", fault);
    arena_free(&arena);
}

void survey_warn_of_strays(const ContentDesc *desc, Diagnostics *diagnostics) {
    Arena arena = {0};
    for (int32_t i = 0; i < desc->mod_count; i++) {
        ContentDesc mod = {.data_folder = desc->data_folder, .mods = &desc->mods[i], .mod_count = 1};
        const char **names = survey_files(&arena, desc->mods[i]);
        for (int32_t j = 0; j < arrcount(names); j++) check_file(mod, names[j], diagnostics);
        arrfree(names);
    }
    arena_free(&arena);
}
