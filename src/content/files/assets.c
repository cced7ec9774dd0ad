#include "content/files/assets.h"

#include <string.h>

#include "base/os/os.h"

enum { LONGEST_ASSET_ID = 200 };

static const AssetPlace KINDS[] = {
    [ASSET_SPRITE] = {"sprites", "assets/sprites", {"svg", "png"}},
    [ASSET_SOUND] = {"audio", "audio", {"ogg", "wav", "flac", "mp3"}},
    [ASSET_MUSIC] = {"audio/music", "audio/music", {"ogg", "wav", "flac", "mp3"}},
};

const AssetPlace *asset_place(AssetKind kind) {
    return &KINDS[kind];
}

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

static const char *other_case_in(Arena *arena, const char *folder, const char *place, AssetKind kind, const char *id) {
    for (const char *const *extension = KINDS[kind].extensions; *extension; extension++) {
        const char *name = arena_format(arena, "%s/%s.%s", place, id, *extension);
        const char *spelled = os_spelling(arena, folder, name);
        if (spelled && strcmp(spelled, name) != 0) return arena_format(arena, "%s/%s", folder, spelled);
    }
    return NULL;
}

const char *asset_find_in_other_case(Arena *arena, const ContentDesc *desc, AssetKind kind, const char *id) {
    if (!asset_id_is_valid(id)) return NULL;
    const char *found = NULL;
    for (int32_t i = desc->mod_count - 1; i >= 0 && !found; i--)
        found = other_case_in(arena, desc->mods[i], KINDS[kind].in_mod, kind, id);
    return found ? found : other_case_in(arena, desc->data_folder, KINDS[kind].in_game, kind, id);
}
