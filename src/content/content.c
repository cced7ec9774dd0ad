#include "content/content.h"

#include <string.h>

#include "base/memory/array.h"
#include "base/os/os.h"
#include "content/files/mods.h"
#include "content/files/survey.h"
#include "content/lint/lint.h"
#include "content/mods/about.h"
#include "content/mods/list_edits.h"
#include "content/mods/removals.h"
#include "content/reader/values.h"
#include "content/specs/pixel_art.h"
#include "content/specs/scenario.h"
#include "content/specs/tables.h"
#include "hocon/write.h"

enum { MOST_SUGGESTIONS_TRIED = 500000 };

static const char TEMPLATES_KEY[] = "templates", MOD_KEY[] = "mod";
static const char SCENARIO_MARK[] = "is-scenario"; /* the key that marks resolved text as a scenario */

/* Whether the definitions are read from this top-level key. */
static bool is_content_key(const HoconField *field, bool is_scenario) {
    if (strlen(field->key) != (size_t)field->key_length) return false;
    return tables_have_section(field->key) || (is_scenario && scenario_takes_key(field->key));
}

static void check_other_key(Loader *loader, const HoconField *field, bool is_scenario) {
    if (field->is_substituted || strcmp(field->key, TEMPLATES_KEY) == 0 || strcmp(field->key, MOD_KEY) == 0 ||
        strcmp(field->key, PIXEL_ART_KEY) == 0 || (is_scenario && strcmp(field->key, SCENARIO_MARK) == 0))
        return;
    Suggestion suggestion = {.wanted = field->key};
    tables_offer_sections(&suggestion);
    suggestion_offer(&suggestion, TEMPLATES_KEY);
    suggestion_offer(&suggestion, MOD_KEY);
    suggestion_offer(&suggestion, PIXEL_ART_KEY);
    if (is_scenario) scenario_offer_keys(&suggestion);
    loader_error(loader, field->origin, "unknown key '%s' at the top of the file%s", field->key,
                 scenario_takes_key(field->key) ? "; only a scenario has it there, and a mod uses 'mod' and 'modes'"
                                                : suggestion_text(&suggestion, &loader->scratch));
}

static void keep_resolved_text(Loader *loader, const HoconValue *root, bool is_scenario) {
    static const HoconValue YES = {.type = HOCON_BOOLEAN, .text = "true"};
    HoconField *fields = NULL;
    if (is_scenario) arrput(fields, ((HoconField){SCENARIO_MARK, (int32_t)strlen(SCENARIO_MARK), .value = &YES}));
    for (int32_t i = 0; i < root->count; i++)
        if (is_content_key(&root->fields[i], is_scenario)) arrput(fields, root->fields[i]);
    Buffer text = {0};
    hocon_write_json(&(HoconValue){.type = HOCON_OBJECT, .count = arrcount(fields), .fields = fields}, &text);
    if (text.length > (size_t)HOCON_MAX_MEGABYTES * 1024 * 1024)
        loader_error(loader, root->origin, "too much content for a replay to hold: the limit is %d MB",
                     HOCON_MAX_MEGABYTES);
    loader->defs->resolved_text = arena_copy(&loader->defs->arena, text.data, text.length);
    buffer_free(&text);
    arrfree(fields);
}

static const char *game_folder(Arena *arena, const ContentDesc *desc) {
    return arena_format(arena, "%s/assets/content/", desc->data_folder);
}

static void check_asset(Loader *loader, const ContentDesc *desc, const AssetUse *use) {
    static const char *const NOUNS[] = {"sprite", "sound", "music"};
    Buffer path = {0};
    bool is_found = asset_find(desc, use->kind, use->id, &path);
    buffer_free(&path);
    if (loader_is_games_own(loader, use->origin)) {
        if (!is_found) loader_error(loader, use->origin, "there is no file for the %s '%s'", NOUNS[use->kind], use->id);
        return;
    }
    /* Windows and macOS find such a file, so a mod that was made there is told even though it works. */
    const char *other = asset_find_in_other_case(&loader->scratch, desc, use->kind, use->id);
    const char *hint = other ? arena_format(&loader->scratch, "; '%s' differs only in letter case", other) : "";
    if (!is_found)
        diagnostics_warning(loader->diagnostics, use->origin,
                            "there is no file for the %s '%s', so it gets a placeholder%s", NOUNS[use->kind], use->id,
                            hint);
    else if (other)
        diagnostics_warning(loader->diagnostics, use->origin, "systems will not agree on the file for the %s '%s'%s",
                            NOUNS[use->kind], use->id, hint);
}

static void check_assets(Loader *loader, const ContentDesc *desc) {
    /* A build of brasswood-sim alone renders no audio to check against. */
    bool has_audio = os_is_folder(arena_format(&loader->scratch, "%s/audio", desc->data_folder));
    for (int32_t i = 0; i < arrcount(loader->asset_uses); i++)
        if (loader->asset_uses[i].kind == ASSET_SPRITE || has_audio) check_asset(loader, desc, &loader->asset_uses[i]);
    survey_warn_of_strays(desc, loader->diagnostics);
}

/* Reads on after errors in the text, as far as it can, so that all errors show at once. `desc` is NULL for resolved
 * text. */
static Defs *build(const HoconValue *root, bool is_sound, const ContentDesc *desc, Diagnostics *diagnostics) {
    if (!root || root->type != HOCON_OBJECT) return NULL;
    bool is_scenario = desc ? desc->scenario_path || desc->scenario_text : hocon_get(root, SCENARIO_MARK) != NULL;
    Loader loader = {.defs = defs_create(),
                     .diagnostics = diagnostics,
                     .read_definition = tables_read_definition,
                     .error_count = !is_sound,
                     .suggestions_left = MOST_SUGGESTIONS_TRIED,
                     .is_modified = !desc || is_scenario || desc->mod_count > 0};
    if (desc) loader.game_folder = game_folder(&loader.scratch, desc);
    for (int32_t i = 0; i < root->count && loader_can_afford(&loader, 0, root->origin); i++)
        if (!is_content_key(&root->fields[i], is_scenario)) check_other_key(&loader, &root->fields[i], is_scenario);
    tables_read(&loader, root);
    pixel_art_read(&loader, root);
    if (is_scenario) loader.defs->scenario = scenario_read(&loader, root);
    if (desc && desc->check_assets && !loader.gave_up) check_assets(&loader, desc);
    if (!loader.error_count && desc) keep_resolved_text(&loader, root, is_scenario);
    if (!loader.error_count && !desc)
        loader.defs->resolved_text = arena_text(&loader.defs->arena, root->origin.file->text);
    if (desc && desc->check_assets && !loader.error_count)
        lint_content(loader.defs, root, loader.is_modified ? loader.game_folder : NULL, diagnostics);
    loader_free(&loader);
    if (!loader.error_count) return loader.defs;
    defs_destroy(loader.defs);
    return NULL;
}

/* A mod that is both installed and named on the command line must not append to its lists twice. */
static bool is_repeated_mod(Arena *arena, const ContentDesc *desc, int32_t index) {
    const char *real = os_real_path(arena, desc->mods[index]);
    for (int32_t i = 0; real && i < index; i++) {
        const char *earlier = os_real_path(arena, desc->mods[i]);
        if (earlier && strcmp(earlier, real) == 0) return true;
    }
    return false;
}

static void add_scenario(HoconReader *reader, const ContentDesc *desc) {
    if (desc->scenario_text) {
        hocon_add_text(reader, desc->scenario_path ? desc->scenario_path : "scenario.conf", desc->scenario_text,
                       strlen(desc->scenario_text));
    } else if (desc->scenario_path) {
        hocon_add_file(reader, desc->scenario_path, NULL);
    }
}

static void add_layers(HoconReader *reader, const ContentDesc *desc) {
    Arena arena = {0};
    hocon_add_file(reader, arena_format(&arena, "%sgame.conf", game_folder(&arena, desc)), NULL);
    if (desc->mods_come_last) add_scenario(reader, desc);
    for (int32_t i = 0; i < desc->mod_count; i++) {
        const char *folder = desc->mods[i];
        /* A missing folder is not confined to, so that the error is "no such file" and not "outside the mod". */
        if (!is_repeated_mod(&arena, desc, i))
            hocon_add_file(reader, mod_file(&arena, folder), os_exists(folder) ? folder : NULL);
    }
    if (!desc->mods_come_last) add_scenario(reader, desc);
    arena_free(&arena);
}

/* The reader will find no mod.conf in these, and can say no more than that. */
static void explain_unusable_mods(const ContentDesc *desc, Diagnostics *diagnostics) {
    Arena arena = {0};
    for (int32_t i = 0; i < desc->mod_count; i++) {
        const char *problem = os_exists(desc->mods[i]) ? mod_folder_problem(&arena, desc->mods[i]) : NULL;
        if (problem) diagnostics_file_error(diagnostics, desc->mods[i], "%s", problem);
    }
    arena_free(&arena);
}

/* Reports faults in each `mod {}`. Returns whether every mod has those that it requires. */
static bool check_mods(const ContentDesc *desc, Diagnostics *diagnostics) {
    Arena arena = {0};
    ModAbout *mods = ARENA_NEW(&arena, ModAbout, desc->mod_count);
    int32_t count = 0;
    for (int32_t i = 0; i < desc->mod_count; i++)
        if (!is_repeated_mod(&arena, desc, i)) mods[count++] = mod_about_read(&arena, desc->mods[i], diagnostics);
    bool are_met = mod_order_check((ModOrder){mods, count, count}, diagnostics);
    arena_free(&arena);
    return are_met;
}

/* Fills in `sources`, with as much of the tree as could be read. Returns whether there was no error. */
static bool merge(const ContentDesc *desc, ContentSources *sources, Diagnostics *diagnostics) {
    int32_t errors_before = diagnostics->error_count;
    explain_unusable_mods(desc, diagnostics);
    *sources = (ContentSources){.reader = hocon_reader_new(diagnostics)};
    hocon_expect_handwritten(sources->reader);
    add_layers(sources->reader, desc);
    /* A mod without one that it requires would only bury that error under others. */
    if (!check_mods(desc, diagnostics)) return false;
    bool is_sound = hocon_resolve(sources->reader) != NULL;
    sources->tree = hocon_salvage(sources->reader);
    if (sources->tree && sources->tree->type == HOCON_OBJECT)
        sources->tree =
            removals_apply(&sources->edited, list_edits_apply(&sources->edited, sources->tree, diagnostics));
    return is_sound && diagnostics->error_count == errors_before;
}

const HoconValue *content_merge(ContentDesc desc, ContentSources *sources, Diagnostics *diagnostics) {
    content_sources_free(sources);
    if (!merge(&desc, sources, diagnostics)) sources->tree = NULL;
    return sources->tree;
}

/* A cut carries a copy of the mods that it was recorded with, which nobody wrote there and few will know of. */
static void warn_of_beaten_mods(ContentDesc desc, const HoconValue *with_cut, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    ContentSources modded;
    desc.scenario_path = desc.scenario_text = NULL;
    merge(&desc, &modded, &ignored);
    if (modded.tree) mods_warn_of_overrides(modded.tree, with_cut, game_folder(&modded.edited, &desc), diagnostics);
    content_sources_free(&modded);
    diagnostics_free(&ignored);
}

Defs *content_load(ContentDesc desc, ContentSources *sources, Diagnostics *diagnostics) {
    ContentSources read;
    bool is_sound = merge(&desc, &read, diagnostics);
    Defs *defs = build(read.tree, is_sound, &desc, diagnostics);
    if (defs && defs->scenario && desc.mod_count && !desc.mods_come_last && hocon_get(read.tree, "state"))
        warn_of_beaten_mods(desc, read.tree, diagnostics);
    if (!defs) read.tree = NULL;
    content_sources_free(sources ? sources : &read);
    if (sources) *sources = read;
    return defs;
}

Defs *content_load_resolved(const char *name, const char *text, size_t length, Diagnostics *diagnostics) {
    HoconReader *reader = hocon_reader_new(diagnostics);
    hocon_add_text(reader, name, text, length);
    bool is_sound = hocon_resolve(reader) != NULL;
    Defs *defs = build(hocon_salvage(reader), is_sound, NULL, diagnostics);
    hocon_reader_free(reader);
    return defs;
}

static bool any_changed(const HoconSource *files, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (os_file_stamp(files[i].path) != files[i].stamp) return true;
    return false;
}

bool content_sources_changed(const ContentSources *sources) {
    int32_t count = 0;
    const HoconSource *files = sources->reader ? hocon_sources(sources->reader, &count) : NULL;
    return any_changed(files, count);
}

void content_sources_free(ContentSources *sources) {
    hocon_reader_free(sources->reader);
    arena_free(&sources->edited);
    *sources = (ContentSources){0};
}

void content_watch_set(ContentWatch *watch, const ContentSources *sources) {
    content_watch_free(watch);
    const HoconSource *files = hocon_sources(sources->reader, &watch->count);
    watch->files = ARENA_NEW(&watch->arena, HoconSource, watch->count);
    for (int32_t i = 0; i < watch->count; i++)
        watch->files[i] = (HoconSource){arena_text(&watch->arena, files[i].path), files[i].stamp};
}

bool content_watch_changed(const ContentWatch *watch) {
    return any_changed(watch->files, watch->count);
}

void content_watch_free(ContentWatch *watch) {
    arena_free(&watch->arena);
    *watch = (ContentWatch){0};
}
