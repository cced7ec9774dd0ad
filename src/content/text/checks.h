/* Finding what is wrong with text, short of an error: it loads, but would be shown wrongly or never. */
#pragma once

#include "content/files/desc.h"
#include "content/text/proof.h"

/* Checks the text of `root`, from which `defs` were loaded, and every language. `own` is the tree without mods.
 * Returns how many languages there are. */
int32_t text_check_all(ContentDesc desc, const HoconValue *root, const HoconValue *own, const Defs *defs,
                       Diagnostics *diagnostics);

/* Its two parts. */
void check_english(Proof *proof, const HoconValue *root, const Defs *defs);
void check_translation(Proof *proof, const Translation *translation);
