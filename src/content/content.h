/* Loading content: the game's files, then mods, then a scenario, merged and checked into Defs.
 *
 * A load has two stages. First hocon/ merges all the files into one tree, so a mod overrides and inherits by the
 * ordinary rules of the format, and nothing later knows which file a value came from except to report it; mods/ carries
 * out the edits to lists and follows up what has been removed. Then the tree is read against the tables in specs/:
 * every id is declared, every definition is read, and every name becomes a Ref. An error does not stop the reading, so
 * all are reported at once, and the core never sees a faulty definition.
 *
 * The Defs keep the merged tree as text. Replays and saves store that text and load it again through
 * content_load_resolved, which is why they outlive a balance patch or a removed mod. */
#pragma once

#include "content/files/desc.h"
#include "defs/defs.h"
#include "hocon/hocon.h"

/* What a load read, kept even if it failed. A zeroed one is empty. */
typedef struct ContentSources {
    HoconReader *reader;    /* hocon_sources lists its files */
    const HoconValue *tree; /* NULL after an error. A scenario's `state` is left in it, unread, for record/. */
    Arena edited;           /* the parts of the tree that edits and removals have made anew */
} ContentSources;

/* NULL if there was any error; all of them are reported. Free the result with defs_destroy.
 * Unless `sources` is NULL, what it held is freed and replaced. */
Defs *content_load(ContentDesc desc, ContentSources *sources, Diagnostics *diagnostics);

/* Only the first stage: the tree that `sources` then holds, or NULL if there was any error. */
const HoconValue *content_merge(ContentDesc desc, ContentSources *sources, Diagnostics *diagnostics);

/* The same definitions again from their `resolved_text`, with no files. `name` is for messages. */
Defs *content_load_resolved(const char *name, const char *text, size_t length, Diagnostics *diagnostics);

/* Whether any file that was read or looked for has been saved, made or removed since. One stat() a file. */
bool content_sources_changed(const ContentSources *sources);
void content_sources_free(ContentSources *sources);

/* Of a load's sources, only what tells whether they have changed, since their tree takes megabytes. */
typedef struct ContentWatch {
    HoconSource *files;
    int32_t count;
    Arena arena;
} ContentWatch;

/* Frees what it held before. A zeroed one watches nothing. */
void content_watch_set(ContentWatch *watch, const ContentSources *sources);
bool content_watch_changed(const ContentWatch *watch);
void content_watch_free(ContentWatch *watch);
