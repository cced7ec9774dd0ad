/* The content's `text`, in English. language/fill.h fills in its {placeholders}. */
#pragma once

#include "defs/defs.h"

/* The text under a dotted key; the key itself if there is none, so that the gap shows. */
const char *text_get(const Defs *defs, const char *key);
