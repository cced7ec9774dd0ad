#include "content/files/mods.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "hocon/hocon.h"

static const char *about(Arena *arena, const HoconValue *root, const char *key, const char *fallback) {
    const HoconValue *value = hocon_get(hocon_get(root, "mod"), key);
    return value && value->type == HOCON_STRING && value->count ? arena_text(arena, value->text) : fallback;
}

HoconReader *mod_read_alone(const char *folder, Diagnostics *diagnostics) {
    Arena arena = {0};
    HoconReader *reader = hocon_reader_new(diagnostics);
    hocon_expect_handwritten(reader);
    hocon_add_file(reader, mod_file(&arena, folder), folder);
    arena_free(&arena);
    return reader;
}

static ModInfo describe(Arena *arena, const char *id, const char *folder) {
    Diagnostics ignored = {0};
    HoconReader *reader = mod_read_alone(folder, &ignored);
    hocon_resolve(reader);
    const HoconValue *root = hocon_salvage(reader);
    ModInfo mod = {.id = id,
                   .folder = folder,
                   .name = about(arena, root, "name", id),
                   .description = about(arena, root, "description", "")};
    hocon_reader_free(reader);
    diagnostics_free(&ignored);
    return mod;
}

/* Why an entry of the mods folder is no mod, or NULL. */
static const char *problem_of(Arena *arena, const char *path) {
    if (strcmp(path_name(path), "mod.conf") == 0) return "a mod needs a folder of its own; put its files in one";
    const char *problem = mod_folder_problem(arena, path), *id = mod_id(arena, path);
    if (problem || strcmp(id, path_name(path)) == 0) return problem;
    bool is_unpacked_too = !mod_folder_problem(arena, arena_format(arena, "%s/%s", path_folder(arena, path), id));
    return is_unpacked_too ? arena_format(arena, "the folder '%s' is used in its place", id) : NULL;
}

ModInfo *mods_discover(Arena *arena, const char *folder) {
    const char **names = mod_list_folder(arena, folder);
    ModInfo *mods = NULL;
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *path = arena_format(arena, "%s/%s", folder, names[i]), *problem = problem_of(arena, path);
        ModInfo unusable = {.id = names[i], .folder = path, .name = names[i], .description = "", .problem = problem};
        arrput(mods, problem ? unusable : describe(arena, mod_id(arena, path), mod_folder(arena, path)));
    }
    arrfree(names);
    return mods;
}

void mods_warn_of_problems(const char *folder, Diagnostics *diagnostics) {
    Arena arena = {0};
    const char **names = mod_list_folder(&arena, folder);
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *path = arena_format(&arena, "%s/%s", folder, names[i]), *problem = problem_of(&arena, path);
        if (problem) diagnostics_file_warning(diagnostics, path, "this does not load as a mod: %s", problem);
    }
    arrfree(names);
    arena_free(&arena);
}

const ModInfo *mods_find(const ModInfo *mods, const char *id) {
    for (int32_t i = 0; i < arrcount(mods); i++)
        if (!mods[i].problem && strcmp(mods[i].id, id) == 0) return &mods[i];
    return NULL;
}

typedef struct OverrideSearch {
    const char *game_folder;
    Diagnostics *diagnostics;
    Buffer path;
} OverrideSearch;

/* The file of the first part of the value that a mod wrote, or NULL. */
static const char *mod_that_wrote(const OverrideSearch *search, const HoconValue *value) {
    const char *path = value->origin.file ? value->origin.file->path : search->game_folder;
    if (strncmp(path, search->game_folder, strlen(search->game_folder)) != 0) return path;
    const char *found = NULL;
    for (int32_t i = 0; !hocon_is_scalar(value) && i < value->count && !found; i++)
        found = mod_that_wrote(search, value->type == HOCON_ARRAY ? value->items[i] : value->fields[i].value);
    return found;
}

/* `origin` is that of the nearest key that the overlaid tree has. */
static void find_overrides(OverrideSearch *search, const HoconValue *modded, const HoconValue *overlaid,
                           Origin origin) {
    if (modded->type != HOCON_OBJECT) {
        const char *mod = overlaid && hocon_equal(modded, overlaid) ? NULL : mod_that_wrote(search, modded);
        if (mod)
            diagnostics_warning(search->diagnostics, origin,
                                "this overrides what %s says of '%s'; delete it to let the mod through, or use "
                                "'brasswood-sim retry' on the replay",
                                mod, search->path.data);
        return;
    }
    size_t outer = search->path.length;
    for (const HoconField *field = modded->fields; field < modded->fields + modded->count; field++) {
        const HoconField *over = hocon_field(overlaid, field->key);
        buffer_format(&search->path, "%s%s", outer ? "." : "", field->key);
        find_overrides(search, field->value, over ? over->value : NULL, over ? over->origin : origin);
        buffer_truncate(&search->path, outer);
    }
}

void mods_warn_of_overrides(const HoconValue *modded, const HoconValue *overlaid, const char *game_folder,
                            Diagnostics *diagnostics) {
    OverrideSearch search = {.game_folder = game_folder, .diagnostics = diagnostics};
    find_overrides(&search, modded, overlaid, overlaid->origin);
    buffer_free(&search.path);
}
