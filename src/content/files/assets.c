#include "content/files/assets.h"

#include <string.h>

#include "base/os/os.h"

enum { LONGEST_ASSET_ID = 200 };

static const struct {
    const char *in_mod, *in_game;
    const char *extensions[3]; /* ends with NULL */
} KINDS[] = {
    [ASSET_SPRITE] = {"sprites", "assets/sprites", {"svg"}},
    [ASSET_SOUND] = {"audio", "audio", {"ogg", "wav"}},
    [ASSET_MUSIC] = {"audio/music", "audio/music", {"ogg", "wav"}},
};

bool asset_id_is_valid(const char *id) {
    for (const char *at = id; *at; at++)
        if ((uint8_t)*at < ' ' || *at == '\\' || *at == ':') return false;
    return *id && *id != '/' && strlen(id) <= LONGEST_ASSET_ID && !strstr(id, "..");
}

static const char *find_in(Arena *arena, const char *folder, bool is_mod, AssetKind kind, const char *id) {
    for (const char *const *extension = KINDS[kind].extensions; *extension; extension++) {
        const char *path = arena_format(arena, "%s/%s/%s.%s", folder, is_mod ? KINDS[kind].in_mod : KINDS[kind].in_game,
                                        id, *extension);
        if (os_is_file(path) && (!is_mod || os_is_within(arena, path, folder))) return path;
    }
    return NULL;
}

bool asset_find(const ContentDesc *desc, AssetKind kind, const char *id, Buffer *path) {
    if (!asset_id_is_valid(id)) return false;
    Arena arena = {0};
    const char *found = NULL;
    for (int32_t i = desc->mod_count - 1; i >= 0 && !found; i--) found = find_in(&arena, desc->mods[i], true, kind, id);
    if (!found) found = find_in(&arena, desc->data_folder, false, kind, id);
    if (found) buffer_add_text(path, found);
    arena_free(&arena);
    return found != NULL;
}
