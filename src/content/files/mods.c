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
    ModInfo mod = {id, folder, about(arena, root, "name", id), about(arena, root, "description", "")};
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
