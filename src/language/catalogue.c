#include "language/catalogue.h"

#include "base/memory/array.h"
#include "base/numbers/hash.h"
#include "base/os/os.h"

/* A map from the hash of a Source to its place among the translations. */
struct CataloguePlace {
    uint64_t key;
    int32_t value;
};

static uint64_t hash_of(Source source) {
    uint64_t hash = hash_fold(hash_text(source.key ? source.key : ""), hash_text(source.english));
    return source.many ? hash_fold(hash, hash_text(source.many)) : hash;
}

/* Any key but these is the tags of a form. */
static const char **member_for(Translation *translation, const char *key) {
    if (strcmp(key, "key") == 0) return &translation->source.key;
    if (strcmp(key, "english") == 0) return &translation->source.english;
    if (strcmp(key, "english-many") == 0) return &translation->source.many;
    return strcmp(key, "gender") == 0 ? &translation->wording.gender : NULL;
}

static void read_entry(Catalogue *catalogue, const HoconValue *entry, bool is_from_mod, Diagnostics *diagnostics) {
    const Language *language = catalogue->language;
    int32_t count = entry->type == HOCON_OBJECT ? entry->count : 0;
    Form *forms = ARENA_NEW(&catalogue->arena, Form, count);
    Translation translation = {
        .wording = {forms, .plurals = &language->plurals, .keeps_capital = language->keeps_capitals},
        .origin = entry->origin,
        .is_from_mod = is_from_mod};
    for (int32_t i = 0; i < count; i++) {
        const HoconField *field = &entry->fields[i];
        if (!hocon_is_scalar(field->value) || field->value->type == HOCON_NULL) {
            diagnostics_error(diagnostics, field->value->origin, "'%s' must be text, but this is %s", field->key,
                              hocon_type_name(field->value->type));
            return;
        }
        const char **member = member_for(&translation, field->key), *text = field->value->text;
        if (member) *member = text;
        if (!member)
            forms[translation.wording.form_count++] = (Form){strcmp(field->key, "text") ? field->key : "", text};
    }
    if (!translation.source.english || !translation.wording.form_count) {
        diagnostics_error(diagnostics, entry->origin, "a translation is such as { english = \"Yes\", text = \"Ja\" }");
        return;
    }
    uint64_t hash = hash_of(translation.source);
    hmput(catalogue->places, hash, arrcount(catalogue->translations));
    arrput(catalogue->translations, translation);
}

static void read_file(Catalogue *catalogue, LanguageFolder folder, Diagnostics *diagnostics) {
    const char *path = catalogue_file(folder, &catalogue->arena);
    if (!os_exists(path)) return;
    HoconReader *reader = hocon_reader_new(diagnostics);
    arrput(catalogue->readers, reader);
    hocon_expect_handwritten(reader);
    hocon_add_file(reader, path, folder.mod);
    const HoconValue *root = hocon_resolve(reader), *list = hocon_get(root, "translations");
    if (!root) return;
    if (!list || list->type != HOCON_ARRAY || root->count != 1) {
        diagnostics_file_error(diagnostics, path, "this must hold one list, 'translations', and nothing else");
        return;
    }
    for (int32_t i = 0; i < list->count; i++) read_entry(catalogue, list->items[i], folder.mod != NULL, diagnostics);
}

const char *catalogue_file(LanguageFolder folder, Arena *arena) {
    return arena_format(arena, "%s/text.conf", folder.path);
}

Catalogue *catalogue_load(const Language *language, Diagnostics *diagnostics) {
    Catalogue *catalogue = memory_alloc(1, sizeof *catalogue);
    catalogue->language = language;
    hmdefault(catalogue->places, -1);
    for (int32_t i = 0; i < arrcount(language->folders); i++) read_file(catalogue, language->folders[i], diagnostics);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue) {
    if (!catalogue) return;
    for (int32_t i = 0; i < arrcount(catalogue->readers); i++) hocon_reader_free(catalogue->readers[i]);
    arrfree(catalogue->readers);
    arrfree(catalogue->translations);
    hmfree(catalogue->places);
    arena_free(&catalogue->arena);
    memory_free(catalogue);
}

bool catalogue_changed(const Catalogue *catalogue) {
    for (int32_t i = 0; i < arrcount(catalogue->readers); i++) {
        int32_t count = 0;
        const HoconSource *files = hocon_sources(catalogue->readers[i], &count);
        while (count-- > 0)
            if (os_file_stamp(files[count].path) != files[count].stamp) return true;
    }
    return false;
}

const Wording *catalogue_find(const Catalogue *catalogue, Source source) {
    if (!catalogue || !catalogue->translations) return NULL;
    struct CataloguePlace *places = catalogue->places;
    uint64_t hash = hash_of(source);
    int32_t place = hmget(places, hash);
    return place < 0 ? NULL : &catalogue->translations[place].wording;
}

const PluralRules *catalogue_plurals(const Catalogue *catalogue) {
    return catalogue ? &catalogue->language->plurals : &ENGLISH_PLURALS;
}
