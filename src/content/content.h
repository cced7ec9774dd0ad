/* Loading content: the game's files, then mods, then a scenario, merged and checked into Defs. */
#pragma once

#include "defs/defs.h"
#include "hocon/hocon.h"

typedef struct ContentDesc {
    const char *data_folder; /* holds assets/ and the rendered audio/: see os_data_folder */
    const char *const *mods; /* folders that hold a mod.conf; later ones win */
    int32_t mod_count;
    const char *scenario_path; /* NULL for none */
    const char *scenario_text; /* a scenario from memory, in place of the file; it may not include others */
    bool check_assets;         /* a missing sprite or sound is an error in the game's files, and a warning in others */
} ContentDesc;

/* What a load read, kept even if it failed. A zeroed one is empty. */
typedef struct ContentSources {
    HoconReader *reader;    /* hocon_sources lists its files */
    const HoconValue *tree; /* NULL after an error. A scenario's `state` is left in it, unread, for record/. */
} ContentSources;

/* NULL if there was any error; all of them are reported. Free the result with defs_destroy.
 * Unless `sources` is NULL, what it held is freed and replaced. */
Defs *content_load(ContentDesc desc, ContentSources *sources, Diagnostics *diagnostics);

/* The same definitions again from their `resolved_text`, with no files. `name` is for messages. */
Defs *content_load_resolved(const char *name, const char *text, size_t length, Diagnostics *diagnostics);

/* Whether any file that was read or looked for has been saved, made or removed since. One stat() a file. */
bool content_sources_changed(const ContentSources *sources);
void content_sources_free(ContentSources *sources);
