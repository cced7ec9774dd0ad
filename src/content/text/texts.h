/* Every text in a tree of content that a player can read. */
#pragma once

#include "defs/defs.h"
#include "hocon/value.h"
#include "language/catalogue.h"

typedef struct ContentText {
    const char *path; /* such as "enemies.cog-rat.name" or "text.ui.hud.level" */
    Source source;    /* as its translation is found */
    Origin origin;
} ContentText;

/* The texts point into the tree. */
typedef struct ContentTexts {
    ContentText *all; /* growable */
    Arena arena;
} ContentTexts;

/* The tree must be one that has loaded without errors. */
ContentTexts content_texts_list(const HoconValue *root, bool is_scenario);
void content_texts_free(ContentTexts *texts);

/* Whether a value of `text` holds the forms for a count: { one = "...", many = "..." }. */
bool text_is_counted(const HoconValue *value);
