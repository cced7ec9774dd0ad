/* The translations of one language, from the text.conf in each of its folders.
 *
 * A translation is found by the English that it was made from. So text that a mod has changed never shows a stale one,
 * and a save or a replay, which holds content of its own, is translated like any other game. */
#pragma once

#include "hocon/hocon.h"
#include "language/language.h"
#include "language/wording.h"

/* What is translated. */
typedef struct Source {
    const char *key;     /* of a text of the interface, such as "ui.hud.level"; NULL for one of the content */
    const char *english; /* for a count, the form for one... */
    const char *many;    /* ...and that for any other; else NULL */
} Source;

typedef struct Translation {
    Source source;
    Wording wording;
    Origin origin;
    bool is_from_mod;
} Translation;

typedef struct Catalogue {
    const Language *language;
    Translation *translations; /* growable */
    struct CataloguePlace *places;
    HoconReader **readers; /* growable; the texts point into them */
    Arena arena;
} Catalogue;

/* The path of the text.conf of one of a language's folders, which need not exist. */
const char *catalogue_file(LanguageFolder folder, Arena *arena);

/* Entries and files with errors are reported and left out. The language must outlive it. */
Catalogue *catalogue_load(const Language *language, Diagnostics *diagnostics);
void catalogue_free(Catalogue *catalogue);

/* Whether a file that it was read from has been saved since. */
bool catalogue_changed(const Catalogue *catalogue);

/* These two take NULL for English. The first gives NULL if there is no translation. */
const Wording *catalogue_find(const Catalogue *catalogue, Source source);
const PluralRules *catalogue_plurals(const Catalogue *catalogue);
