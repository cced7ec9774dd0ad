#include "ui/library.h"

#include <string.h>

#include "base/array.h"
#include "content/mods.h"

const char *library_mods_folder(const Library *library, Arena *arena) {
    return library->user_folder ? arena_format(arena, "%s/mods", library->user_folder) : NULL;
}

static void list_mods(Library *library, const Settings *settings) {
    arrclear(library->mods);
    arena_free(&library->mod_paths);
    const char *folder = library_mods_folder(library, &library->mod_paths);
    ModInfo *found = folder ? mods_discover(&library->mod_paths, folder) : NULL;
    for (int32_t i = 0; i < arrcount(found); i++)
        if (settings_mod_is_enabled(settings, found[i].id)) arrput(library->mods, found[i].folder);
    arrfree(found);
    for (int32_t i = 0; i < library->given_mod_count; i++) arrput(library->mods, library->given_mods[i]);
}

ContentDesc library_desc(const Library *library) {
    return (ContentDesc){
        .data_folder = library->data_folder, .mods = library->mods, .mod_count = arrcount(library->mods)};
}

bool library_load(Library *library, const Settings *settings, Diagnostics *diagnostics) {
    list_mods(library, settings);
    Defs *defs = content_load(library_desc(library), &library->sources, diagnostics);
    if (defs) {
        if (library->defs) defs_destroy(library->defs);
        library->defs = defs;
    } else if (!library->defs && arrcount(library->mods)) {
        library->defs = content_load((ContentDesc){.data_folder = library->data_folder}, NULL, diagnostics);
    }
    return defs != NULL;
}

Defs *library_copy_defs(const Library *library) {
    Diagnostics diagnostics = {0};
    const char *text = library->defs->resolved_text;
    Defs *defs = content_load_resolved("content", text, strlen(text), &diagnostics);
    diagnostics_free(&diagnostics);
    ENSURE(defs);
    return defs;
}

void library_free(Library *library) {
    if (library->defs) defs_destroy(library->defs);
    content_sources_free(&library->sources);
    arrfree(library->mods);
    arena_free(&library->mod_paths);
    *library = (Library){0};
}
