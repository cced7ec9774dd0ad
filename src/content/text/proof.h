/* What the checks of English text and of translations share: which placeholders a text may have, and looking it over.
 */
#pragma once

#include "content/text/texts.h"
#include "language/coverage.h"

typedef struct Proof {
    const HoconValue *own;     /* the game's own `text` */
    const ContentTexts *texts; /* with the mods */
    const Language *language;  /* NULL for English */
    const Coverage *coverage;  /* may be NULL */
    bool uses_form[PLURAL_COUNT];
    Diagnostics *diagnostics;
    const char **placeholders; /* growable: those that the text in hand may have */
    bool takes_any_placeholder;
    Arena arena;
} Proof;

/* For the texts that follow. The language may be NULL, for English, and so may the coverage. */
void proof_set_language(Proof *proof, const Language *language, const Coverage *coverage);

/* Forgets the placeholders that were allowed, and allows those that the game fills in under this key, if not NULL. */
void proof_start(Proof *proof, const char *key);
void proof_allow(Proof *proof, const char *name);
void proof_allow_those_of(Proof *proof, const char *text);
void proof_allow_controls(Proof *proof);

/* Warns of placeholders that are unknown or unclosed, of their tags, and of characters that no font has. */
void proof_read(Proof *proof, const char *text, Origin origin);

/* Warns of each tag that never holds in the language. */
void proof_read_tags(Proof *proof, Excerpt tags, Origin origin);
