#include "content/files/mods.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "hocon/hocon.h"

const char *mod_file(Arena *arena, const char *mod_folder) {
    return arena_format(arena, "%s%smod.conf", mod_folder, path_has_suffix(mod_folder, "/") ? "" : "/");
}

static const char *about(Arena *arena, const HoconValue *root, const char *key, const char *fallback) {
    const HoconValue *value = hocon_get(hocon_get(root, "mod"), key);
    return value && value->type == HOCON_STRING && value->count ? arena_text(arena, value->text) : fallback;
}

/* Read alone, a mod lacks what it inherits from the game. Those errors do not matter here. */
static ModInfo describe(Arena *arena, const char *id, const char *folder) {
    Diagnostics ignored = {0};
    HoconReader *reader = hocon_reader_new(&ignored);
    hocon_expect_handwritten(reader);
    hocon_add_file(reader, mod_file(arena, folder), folder);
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

ModInfo *mods_discover(Arena *arena, const char *folder) {
    const char **names = os_list_folder(arena, folder);
    ModInfo *mods = NULL;
    for (int32_t i = 0; i < arrcount(names); i++) {
        const char *mod_folder = arena_format(arena, "%s/%s", folder, names[i]);
        if (os_is_file(mod_file(arena, mod_folder))) arrput(mods, describe(arena, names[i], mod_folder));
    }
    arrfree(names);
    return mods;
}

const ModInfo *mods_find(const ModInfo *mods, const char *id) {
    for (int32_t i = 0; i < arrcount(mods); i++)
        if (strcmp(mods[i].id, id) == 0) return &mods[i];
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
