#include "language/font_files.h"

#include <stdlib.h>

#include "base/memory/array.h"
#include "base/os/os.h"

enum { SEARCH_DEPTH = 3 };

const FontFile OWN_FONTS[OWN_FONT_COUNT] = {
    [FONT_TEXT] = {"quicksand", "Quicksand-Bold.ttf"},
    [FONT_LIGHT] = {"quicksand", "Quicksand-Medium.ttf"},
    [FONT_TITLE] = {"vollkorn", "Vollkorn-Bold.ttf"},
    [FONT_FALLBACK] = {"dejavu", "DejaVuSans-Bold.ttf"},
};

static const char *search(Arena *arena, const char *folder, const char *name, int32_t depth) {
    const char *path = arena_format(arena, "%s/%s", folder, name);
    if (os_exists(path)) return path;
    const char *found = NULL;
    const char **entries = depth > 0 ? os_list_folder(arena, folder) : NULL;
    for (int32_t i = 0; i < arrcount(entries) && !found; i++) {
        const char *entry = arena_format(arena, "%s/%s", folder, entries[i]);
        if (os_is_folder(entry)) found = search(arena, entry, name, depth - 1);
    }
    arrfree(entries);
    return found;
}

const char *font_file_find(Arena *arena, const char *data_folder, FontFile file) {
    const char *home = getenv("HOME") ? getenv("HOME") : "";
    const char *folders[] = {
        arena_format(arena, "%s/fonts", data_folder),
        arena_format(arena, "/usr/share/fonts/truetype/%s", file.family),
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        arena_format(arena, "%s/.local/share/fonts", home),
        arena_format(arena, "%s/.fonts", home),
        arena_format(arena, "%s/Library/Fonts", home),
        "/Library/Fonts",
    };
    const char *found = NULL;
    for (int32_t i = 0; i < COUNT_OF(folders) && !found; i++)
        found = search(arena, folders[i], file.name, SEARCH_DEPTH);
    return found;
}
