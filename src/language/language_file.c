#include "language/language_file.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "base/text/suggest.h"
#include "hocon/hocon.h"

enum { LONGEST_CODE = 20 };

static const char CODE_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

typedef enum Key { KEY_NAME, KEY_BY_MODEL, KEY_CAPITALS, KEY_PLURALS, KEY_LOCALES, KEY_TAGS, KEY_FONTS, KEY_COUNT } Key;
static const char *const KEYS[KEY_COUNT] = {"name", "model-translated", "keeps-capitals", "plurals", "locales", "tags",
                                            "fonts"};
static const HoconType TYPES[KEY_COUNT] = {HOCON_STRING, HOCON_BOOLEAN, HOCON_BOOLEAN, HOCON_OBJECT,
                                           HOCON_ARRAY,  HOCON_ARRAY,   HOCON_OBJECT};
static const char *const FACES[FONT_FACE_COUNT] = {"text", "light", "title"};

typedef struct Reading {
    Language *language;
    Arena *arena;
    Diagnostics *diagnostics;
} Reading;

static bool expect(Reading reading, const char *key, const HoconValue *value, HoconType type) {
    if (value->type != type)
        diagnostics_error(reading.diagnostics, value->origin, "'%s' must be %s, but this is %s", key,
                          hocon_type_name(type), hocon_type_name(value->type));
    return value->type == type;
}

/* -1, having reported it, if the field's key is none of them. */
static int32_t index_of(Reading reading, const HoconField *field, const char *const *keys, int32_t count) {
    Suggestion suggestion = {.wanted = field->key};
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(keys[i], field->key) == 0) return i;
        suggestion_offer(&suggestion, keys[i]);
    }
    diagnostics_error(reading.diagnostics, field->origin, "unknown key '%s' in a language%s", field->key,
                      suggestion_text(&suggestion, reading.arena));
    return -1;
}

static void read_plurals(Reading reading, const HoconValue *object) {
    for (const HoconField *field = object->fields; field < object->fields + object->count; field++) {
        int32_t form = index_of(reading, field, PLURAL_NAMES, PLURAL_COUNT);
        if (form < 0 || form == PLURAL_OTHER || !expect(reading, field->key, field->value, HOCON_STRING)) continue;
        const char *fault = plural_condition_fault(field->value->text);
        if (fault)
            diagnostics_error(reading.diagnostics, field->value->origin,
                              "this is no CLDR rule such as \"n %% 10 = 2..4 and n != 12\": it goes wrong at '%s'",
                              *fault ? fault : "its end");
        reading.language->plurals.conditions[form] = arena_text(reading.arena, field->value->text);
    }
}

static void read_fonts(Reading reading, const HoconValue *object) {
    for (const HoconField *field = object->fields; field < object->fields + object->count; field++) {
        int32_t face = index_of(reading, field, FACES, FONT_FACE_COUNT);
        if (face < 0 || !expect(reading, field->key, field->value, HOCON_STRING)) continue;
        if (strpbrk(field->value->text, "/\\:") || !*field->value->text || *field->value->text == '.')
            diagnostics_error(reading.diagnostics, field->value->origin, "a font is a file's name, with no folder");
        reading.language->fonts[face] = arena_text(reading.arena, field->value->text);
    }
}

static const char **read_words(Reading reading, const HoconField *field) {
    const char **words = NULL;
    for (int32_t i = 0; i < field->value->count; i++)
        if (expect(reading, field->key, field->value->items[i], HOCON_STRING))
            arrput(words, arena_text(reading.arena, field->value->items[i]->text));
    return words;
}

static void read_field(Reading reading, const HoconField *field) {
    Language *language = reading.language;
    int32_t key = index_of(reading, field, KEYS, KEY_COUNT);
    if (key < 0 || field->value->type == HOCON_NULL || !expect(reading, field->key, field->value, TYPES[key])) return;
    if (key == KEY_NAME) language->name = arena_text(reading.arena, field->value->text);
    if (key == KEY_BY_MODEL) language->is_model_translated = strcmp(field->value->text, "true") == 0;
    if (key == KEY_CAPITALS) language->keeps_capitals = strcmp(field->value->text, "true") == 0;
    if (key == KEY_PLURALS) read_plurals(reading, field->value);
    if (key == KEY_FONTS) read_fonts(reading, field->value);
    if (key != KEY_LOCALES && key != KEY_TAGS) return;
    const char ***words = key == KEY_TAGS ? &language->tags : &language->locales;
    arrfree(*words);
    *words = read_words(reading, field);
}

bool language_file_read(Language *language, Arena *arena, Diagnostics *diagnostics) {
    int32_t errors = diagnostics->error_count;
    HoconReader *reader = hocon_reader_new(diagnostics);
    hocon_expect_handwritten(reader);
    bool is_described = false;
    for (int32_t i = 0; i < arrcount(language->folders); i++) {
        const char *path = arena_format(arena, "%s/language.conf", language->folders[i].path);
        if (!os_exists(path)) continue;
        hocon_add_file(reader, path, language->folders[i].mod);
        is_described = true;
    }
    const HoconValue *root = is_described ? hocon_resolve(reader) : NULL;
    for (int32_t i = 0; root && root->type == HOCON_OBJECT && i < root->count; i++)
        read_field((Reading){language, arena, diagnostics}, &root->fields[i]);
    const char *folder = arrlast(language->folders).path;
    if (root && !language->name) diagnostics_file_error(diagnostics, folder, "its language.conf needs the key 'name'");
    if (strlen(language->code) > LONGEST_CODE || language->code[strspn(language->code, CODE_CHARACTERS)])
        diagnostics_file_error(diagnostics, folder, "a language's folder is named by its code, such as pl or pt-BR");
    hocon_reader_free(reader);
    /* A mod may translate its own text into a language that only another mod brings. */
    return root && language->name && diagnostics->error_count == errors;
}
