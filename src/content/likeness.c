#include "content/likeness.h"

#include <string.h>

#include "base/numbers/hash.h"
#include "hocon/hocon.h"
#include "hocon/write.h"

/* No rule reads these: whole sections, keys with a plain value, and lists whose bare texts are prose. */
static const char *const SHOWN_SECTIONS[] = {"text", "motion", NULL};
static const char *const SHOWN_KEYS[] = {
    "name",     "plural", "description", "text",   "speaker",   "goal",       "label", "unit",   "warning", "mastery",
    "drawback", "knack",  "epilogue",    "sprite", "portrait",  "flow",       "wheel", "effect", "colour",  "rim",
    "ambient",  "motes",  "music",       "sound",  "end-sound", "step-sound", "scene", NULL};
static const char *const PROSE_LISTS[] = {"dialogues", "dialogue", "pages", "choices", NULL};

static bool is_among(const char *const *words, const char *word) {
    while (*words && strcmp(*words, word) != 0) words++;
    return *words != NULL;
}

static bool is_plain(const HoconValue *value) {
    return !value || hocon_is_scalar(value);
}

static bool is_only_shown(const char *key, const HoconValue *first, const HoconValue *second, int32_t depth) {
    return depth == 0 ? is_among(SHOWN_SECTIONS, key)
                      : is_among(SHOWN_KEYS, key) && is_plain(first) && is_plain(second);
}

static bool are_alike(const HoconValue *first, const HoconValue *second, const char *key, int32_t depth);

static bool objects_are_alike(const HoconValue *first, const HoconValue *second, const char *key, int32_t depth) {
    for (const HoconField *field = first->fields; field < first->fields + first->count; field++) {
        const HoconValue *other = hocon_get(second, field->key);
        if (is_only_shown(field->key, field->value, other, depth)) continue;
        /* A definition goes by the name of its section. */
        if (!other || !are_alike(field->value, other, depth == 1 ? key : field->key, depth + 1)) return false;
    }
    for (const HoconField *field = second->fields; field < second->fields + second->count; field++)
        if (!hocon_get(first, field->key) && !is_only_shown(field->key, NULL, field->value, depth)) return false;
    return true;
}

static bool are_alike(const HoconValue *first, const HoconValue *second, const char *key, int32_t depth) {
    if (hocon_is_scalar(first) && hocon_is_scalar(second)) return strcmp(first->text, second->text) == 0;
    if (first->type != second->type) return false;
    if (first->type == HOCON_OBJECT) return objects_are_alike(first, second, key, depth);
    bool alike = first->count == second->count;
    for (int32_t i = 0; alike && i < first->count; i++) {
        bool is_prose = is_among(PROSE_LISTS, key) && is_plain(first->items[i]) && is_plain(second->items[i]);
        alike = is_prose || are_alike(first->items[i], second->items[i], "", depth + 1);
    }
    return alike;
}

bool content_plays_alike(const Defs *first, const Defs *second) {
    Diagnostics ignored = {0};
    const char *texts[] = {first->resolved_text, second->resolved_text};
    HoconReader *readers[COUNT_OF(texts)];
    const HoconValue *roots[COUNT_OF(texts)];
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        readers[i] = hocon_reader_new(&ignored);
        hocon_add_text(readers[i], "content", texts[i], strlen(texts[i]));
        roots[i] = hocon_resolve(readers[i]);
    }
    bool alike = roots[0] && roots[1] && are_alike(roots[0], roots[1], "", 0);
    for (int32_t i = 0; i < COUNT_OF(texts); i++) hocon_reader_free(readers[i]);
    diagnostics_free(&ignored);
    return alike;
}

uint64_t content_hash_of_start(const HoconValue *scenario) {
    static const char *const KEYS[] = {"mode",   "seed",   "difficulty", "hero",   "rung",  "twist",
                                       "map",    "legend", "room",       "region", "task",  "unexplored",
                                       "knight", "place",  "commands",   "state",  "floors"};
    const HoconValue *room = hocon_get(scenario, "room");
    Buffer text = {0};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        buffer_add_text(&text, KEYS[i]);
        if (hocon_get(scenario, KEYS[i])) hocon_write_json(hocon_get(scenario, KEYS[i]), &text);
    }
    if (room && hocon_is_scalar(room)) room = hocon_get(hocon_get(scenario, "rooms"), room->text);
    if (room) hocon_write_json(room, &text);
    uint64_t hash = hash_text(buffer_text(&text));
    buffer_free(&text);
    return hash;
}
