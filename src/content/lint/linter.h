/* What the files of this room share. Each has the warnings for a few kinds of definition. */
#pragma once

#include "content/lint/lint.h"

typedef struct Linter {
    const Defs *defs;
    const HoconValue *root;
    const char *game_folder;
    Diagnostics *diagnostics;
    Arena arena;
    const HoconValue **sources[TABLE_COUNT]; /* by Ref; NULL for one that is built in or written in place */
    bool *is_used[TABLE_COUNT];              /* by Ref: a floor, a gift or the scenario brings it into play */
} Linter;

/* Over the definitions of a table that are in force and have a source to blame. */
#define EACH_WRITTEN(ref, linter, table)                                                                               \
    for (Ref ref = linter_next(linter, table, 0); ref; (ref) = linter_next(linter, table, ref))
Ref linter_next(const Linter *linter, TableId table, Ref after);

/* "the item 'ID' " and then the text. It is placed at the key's value, or at the definition if that has no such key. */
void linter_warn(const Linter *linter, TableId table, Ref ref, const char *key, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* The same for one that never comes into play, unless the key is the game's own. */
void linter_warn_of_unused(const Linter *linter, TableId table, Ref ref, const char *key, const char *text);

/* Whether the word is a key or a value anywhere within, as the name of an action is. */
bool linter_mentions(const HoconValue *value, const char *word);

/* The same for every section of definitions but one. */
bool linter_mentions_outside(const Linter *linter, TableId table, const char *word);

static inline bool perks_are_empty(const Perks *perks) {
    return !perks->modify.count && !perks->traits && !perks->triggers.count;
}

/* Whether the list has this rule. */
bool rules_include(RuleList rules, const char *name);

void lint_belongings(Linter *linter);
void lint_story(Linter *linter);

/* This notes what the floors use, which the one after it asks. */
void lint_floors(Linter *linter);
void lint_goals(Linter *linter);
