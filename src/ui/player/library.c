#include "ui/player/library.h"

#include <string.h>

#include "base/memory/array.h"
#include "content/likeness.h"
#include "defs/text.h"

const char *library_mods_folder(const Library *library, Arena *arena) {
    return library->user_folder ? arena_format(arena, "%s/mods", library->user_folder) : NULL;
}

ModInfo *library_find_mods(const Library *library, Arena *arena) {
    const char *folder = library_mods_folder(library, arena);
    ModInfo *found = folder ? mods_discover(arena, folder) : NULL;
    ModInfo *shipped = mods_discover(arena, arena_format(arena, "%s/assets/mods", library->data_folder));
    for (int32_t i = 0; i < arrcount(shipped); i++)
        if (!mods_find(found, shipped[i].id)) arrput(found, shipped[i]);
    arrfree(shipped);
    return found;
}

void library_tell_of_unusable_mods(const Library *library) {
    Arena arena = {0};
    Diagnostics warnings = {0};
    if (library->user_folder) mods_warn_of_problems(library_mods_folder(library, &arena), &warnings);
    diagnostics_print(&warnings, stderr);
    diagnostics_free(&warnings);
    arena_free(&arena);
}

Ref library_difficulty(const Library *library, const Settings *settings) {
    Ref named = defs_find(library->defs, TABLE_DIFFICULTY, settings->difficulty);
    return named ? named : int_min(defs_count(library->defs, TABLE_DIFFICULTY), 1);
}

void library_step_difficulty(const Library *library, Settings *settings, int32_t step) {
    int32_t count = defs_count(library->defs, TABLE_DIFFICULTY);
    Ref next = (library_difficulty(library, settings) - 1 + step + count) % count + 1;
    snprintf(settings->difficulty, sizeof settings->difficulty, "%s",
             defs_head(library->defs, TABLE_DIFFICULTY, next)->id);
}

static void list_mods(Library *library, const Settings *settings) {
    arrclear(library->mods);
    arena_free(&library->mod_paths);
    ModInfo *found = settings->mod_count ? library_find_mods(library, &library->mod_paths) : NULL;
    for (int32_t i = 0; i < settings->mod_count; i++) {
        const ModInfo *mod = mods_find(found, settings->mods[i]);
        if (mod) arrput(library->mods, mod->folder);
    }
    arrfree(found);
    for (int32_t i = 0; i < library->given_mod_count; i++)
        arrput(library->mods, mod_folder(&library->mod_paths, library->given_mods[i]));
    for (int32_t i = 0; i < arrcount(library->visitors); i++)
        arrput(library->mods, mod_folder(&library->mod_paths, arena_text(&library->mod_paths, library->visitors[i])));
}

void library_set_visitor(Library *library, const char *folder, bool present) {
    for (int32_t i = arrcount(library->visitors) - 1; i >= 0; i--) {
        if (strcmp(library->visitors[i], folder) != 0) continue;
        memory_free(library->visitors[i]);
        arrdel(library->visitors, (size_t)i);
    }
    if (present) arrput(library->visitors, memory_copy_text(folder));
}

ContentDesc library_desc(const Library *library) {
    return (ContentDesc){
        .data_folder = library->data_folder, .mods = library->mods, .mod_count = arrcount(library->mods)};
}

static void load_unmodded(Library *library) {
    Diagnostics ignored = {0};
    defs_destroy(library->unmodded);
    library->unmodded = arrcount(library->mods)
                            ? content_load((ContentDesc){.data_folder = library->data_folder}, NULL, &ignored)
                            : NULL;
    diagnostics_free(&ignored);
}

bool library_load(Library *library, const Settings *settings, Diagnostics *diagnostics) {
    list_mods(library, settings);
    load_unmodded(library);
    ContentSources sources = {0};
    Defs *defs = content_load(library_desc(library), &sources, diagnostics);
    content_watch_set(&library->watch, &sources);
    content_sources_free(&sources);
    library->is_sound = defs != NULL;
    if (defs) {
        if (library->defs) defs_destroy(library->defs);
        library->defs = defs;
    } else if (!library->defs && arrcount(library->mods)) {
        library->defs = content_load((ContentDesc){.data_folder = library->data_folder}, NULL, diagnostics);
    }
    return defs != NULL;
}

const char *library_text(const void *library, const char *key) {
    return text_get(((const Library *)library)->defs, key);
}

const char *library_unmodded_text(const void *library, const char *key) {
    const Defs *unmodded = ((const Library *)library)->unmodded;
    return unmodded ? text_get(unmodded, key) : key;
}

Defs *library_copy_defs(const Library *library) {
    Diagnostics diagnostics = {0};
    const char *text = library->defs->resolved_text;
    Defs *defs = content_load_resolved("content", text, strlen(text), &diagnostics);
    diagnostics_free(&diagnostics);
    ENSURE(defs);
    return defs;
}

bool library_changes_play(const Library *library) {
    if (!arrcount(library->mods)) return false;
    return !library->unmodded || !content_plays_alike(library->unmodded, library->defs);
}

void library_free(Library *library) {
    if (library->defs) defs_destroy(library->defs);
    defs_destroy(library->unmodded);
    content_watch_free(&library->watch);
    for (int32_t i = 0; i < arrcount(library->visitors); i++) memory_free(library->visitors[i]);
    arrfree(library->visitors);
    arrfree(library->mods);
    arena_free(&library->mod_paths);
    *library = (Library){0};
}
