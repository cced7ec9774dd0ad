/* The languages that the game and its mods bring. Each is a folder, languages/CODE, in the game's assets or in a mod.
 * Its language.conf is small and is read at every start; its text.conf is read by catalogue.h, once it is chosen.
 * None of this is content, so it is in no hash, replay or save. */
#pragma once

#include "base/text/diagnostics.h"
#include "language/font_files.h"
#include "language/plural.h"

#define ENGLISH_CODE "en"

typedef struct LanguageFolder {
    const char *path;
    const char *mod; /* the folder of the mod that it lies in; NULL for the game's own */
} LanguageFolder;

typedef struct Language {
    const char *code; /* "de", "zh-Hans" */
    const char *name; /* in itself */
    bool is_model_translated;
    bool keeps_capitals; /* its nouns keep theirs in the middle of a sentence */
    PluralRules plurals;
    const char **locales;               /* growable: what else a system may call it */
    const char **tags;                  /* growable: its cases, genders and other forms */
    const char *fonts[FONT_FACE_COUNT]; /* files, for the characters that the game's own lack; each may be NULL */
    LanguageFolder *folders;            /* growable; later ones win */
} Language;

/* A zeroed one is empty. */
typedef struct Languages {
    Language *all; /* growable: the game's own by code, and then those that mods add */
    Arena arena;
} Languages;

/* One whose language.conf has an error is reported and left out. */
Languages languages_discover(const char *data_folder, const char *const *mods, int32_t mod_count,
                             Diagnostics *diagnostics);
void languages_free(Languages *languages);

/* By a code or a system's locale, such as "de", "de_AT" or "zh-CN". NULL if there is none for it. */
const Language *languages_find(const Languages *languages, const char *locale);

/* "de, en, ru", for a message. */
const char *languages_codes(const Languages *languages, Arena *arena);

/* The path of its font for a face: beside its language.conf, or else where font_file_find looks. NULL if it has none,
 * or that is missing. `is_from_mod` may be NULL. */
const char *language_find_font(const Language *language, FontFace face, const char *data_folder, Arena *arena,
                               bool *is_from_mod);
