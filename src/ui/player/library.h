/* The content as it is on disk now, with the mods that are switched on. The interface takes its words from here, and
 * new games their definitions; a save or a replay runs on content of its own. */
#pragma once

#include "content/content.h"
#include "content/files/mods.h"
#include "ui/player/settings.h"

typedef struct Library {
    /* Set these four before the first load. They must outlive the library. */
    const char *data_folder;
    const char *user_folder;       /* NULL if there is none: nothing is then kept */
    const char *const *given_mods; /* from the command line; they win over the user's own */
    int32_t given_mod_count;

    char **visitors;   /* growable: the folders of mods that were dropped on the window, which win over all others */
    Defs *defs;        /* the last that loaded */
    Defs *unmodded;    /* the game's own, while mods are in use; else NULL */
    const char **mods; /* growable: the folders of those in use */
    Arena mod_paths;
    ContentWatch watch;
    bool is_sound; /* the last load had no error */
} Library;

/* Loads everything afresh. After an error it returns false and keeps the content that it had; if it had none, it
 * falls back on the game's own. `defs` is NULL only if that is broken too. */
bool library_load(Library *library, const Settings *settings, Diagnostics *diagnostics);
void library_free(Library *library);

/* Adds a mod's folder to the visitors, or takes it away. It counts from the next load. */
void library_set_visitor(Library *library, const char *folder, bool present);

/* For content_load and asset_find. Good until the next load. */
ContentDesc library_desc(const Library *library);

/* The text under a key; the key itself if there is none. These fit a TextSource. */
const char *library_text(const void *library, const char *key);
const char *library_unmodded_text(const void *library, const char *key);

/* Definitions of its own for a session. */
Defs *library_copy_defs(const Library *library);

/* Whether the mods in use do more than change words, pictures and sounds. */
bool library_changes_play(const Library *library);

/* The difficulty that the settings name; the first if they name none that there is. */
Ref library_difficulty(const Library *library, const Settings *settings);

/* Sets the next difficulty, or with -1 the one before. There must be one. */
void library_step_difficulty(const Library *library, Settings *settings, int32_t step);

/* The user's mods, then the shipped ones that have other ids: a growable array for the caller to arrfree. */
ModInfo *library_find_mods(const Library *library, Arena *arena);

/* On standard error: what in the user's mods folder is no mod, and why. */
void library_tell_of_unusable_mods(const Library *library);

/* Where the user's mods lie; NULL if there is no user folder. */
const char *library_mods_folder(const Library *library, Arena *arena);
