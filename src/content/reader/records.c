#include "content/reader/records.h"

#include <string.h>

static bool is_group(const KeySpec *spec) {
    return !*spec->key;
}

void record_preset(const RecordSpec *spec, void *record) {
    for (const KeySpec *key = spec->keys; key->key; key++) {
        void *out = (char *)record + key->offset;
        if (is_group(key) || key->type == &OBJECT_TYPE) record_preset(key->record, out);
        Preset preset = key->type ? key->type->preset : PRESET_NONE;
        if (preset == PRESET_BOOL && key->fallback) *(bool *)out = true;
        if (preset == PRESET_NUMBER) *(int32_t *)out = key->fallback;
        if (preset == PRESET_FORMULA) ((Formula *)out)->constant = key->fallback;
        if (preset == PRESET_TEXT && !*(const char **)out) *(const char **)out = "";
    }
}

const KeySpec *record_find_key(const RecordSpec *spec, const char *key, size_t *offset) {
    for (const KeySpec *row = spec->keys; row->key; row++) {
        const KeySpec *found = *row->key == *key && strcmp(row->key, key) == 0 ? row : NULL;
        if (is_group(row)) found = record_find_key(row->record, key, offset);
        if (!found) continue;
        *offset += row->offset;
        return found;
    }
    return NULL;
}

void record_offer_keys(const RecordSpec *spec, Suggestion *suggestion) {
    for (const KeySpec *row = spec->keys; row->key; row++) {
        if (is_group(row)) record_offer_keys(row->record, suggestion);
        if (!is_group(row)) suggestion_offer(suggestion, row->key);
    }
}

void record_read_key(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    if (!spec->type || (value->type == HOCON_NULL && !spec->required && spec->type->preset <= PRESET_TEXT)) return;
    size_t outer = loader_enter(loader, spec->key);
    spec->type->read(loader, spec, value, out);
    buffer_truncate(&loader->path, outer);
}

/* Returns the key that was probably meant, if this one is unknown. */
static const char *read_field(Loader *loader, const RecordSpec *spec, const HoconField *field, void *record) {
    size_t offset = 0;
    bool is_whole = strlen(field->key) == (size_t)field->key_length;
    const KeySpec *row = is_whole ? record_find_key(spec, field->key, &offset) : NULL;
    if (row) {
        record_read_key(loader, row, field->value, (char *)record + offset);
        return NULL;
    }
    Suggestion suggestion = {.wanted = field->key};
    if (is_whole && spec->takes_key && spec->takes_key(loader, &suggestion)) return NULL;
    if (loader->error_count < DIAGNOSTICS_MAX_KEPT) record_offer_keys(spec, &suggestion); /* later ones go unread */
    loader_error(loader, field->origin, "unknown key '%s' in %s%s", field->key, spec->noun,
                 suggestion_text(&suggestion, &loader->scratch));
    return suggestion.best;
}

/* Reports each required key that is missing, except `excused`: one that was misspelt, or that a bare value stands
 * for. */
static void require_keys(Loader *loader, const RecordSpec *spec, const char *noun, const HoconValue *value,
                         const char *excused) {
    for (const KeySpec *row = spec->keys; row->key; row++) {
        if (is_group(row)) require_keys(loader, row->record, noun, value, excused);
        if (row->required && !hocon_get(value, row->key) && !(excused && strcmp(excused, row->key) == 0))
            loader_error(loader, value->origin, "%s needs the key '%s'", noun, row->key);
    }
}

static void finish(Loader *loader, const RecordSpec *spec, const HoconValue *value, void *record) {
    for (const KeySpec *row = spec->keys; row->key; row++)
        if (is_group(row)) finish(loader, row->record, value, (char *)record + row->offset);
    if (spec->finish) spec->finish(loader, value, record);
}

void record_read(Loader *loader, const RecordSpec *spec, const HoconValue *value, void *record) {
    record_preset(spec, record);
    if (!loader_can_afford(loader, 0, value->origin)) return;
    bool is_object = value->type == HOCON_OBJECT;
    const char *excused = NULL;
    if (spec->bare && value->type != HOCON_NULL &&
        (!is_object || (spec->is_bare_object && spec->is_bare_object(value)))) {
        size_t offset = 0;
        const KeySpec *row = record_find_key(spec, spec->bare, &offset);
        record_read_key(loader, row, value, (char *)record + offset);
        excused = spec->bare;
    } else if (is_object) {
        for (int32_t i = 0; i < value->count && !loader->gave_up; i++) {
            const char *meant = read_field(loader, spec, &value->fields[i], record);
            size_t offset = 0;
            const KeySpec *row = meant ? record_find_key(spec, meant, &offset) : NULL;
            if (row && row->required) excused = meant;
        }
    } else {
        loader_wrong_value(loader, buffer_text(&loader->path),
                           arena_format(&loader->scratch, "%s, in braces", spec->noun), value);
        return;
    }
    require_keys(loader, spec, spec->noun, value, excused);
    finish(loader, spec, value, record);
}

void list_read(Loader *loader, const KeySpec *spec, const HoconValue *value, void *list, size_t item_size,
               ValueReader *read_item) {
    if (!loader_expect(loader, spec->key, value, HOCON_ARRAY)) return;
    if (!loader_can_afford(loader, (size_t)value->count * item_size, value->origin)) return;
    char *items = arena_alloc(&loader->defs->arena, (size_t)value->count * item_size);
    ListEntry holder = loader->entry;
    for (int32_t i = 0; i < value->count; i++) {
        size_t outer = loader_enter_item(loader, i);
        loader->entry = (ListEntry){.value = value->items[i], .spec = spec->record};
        read_item(loader, spec, value->items[i], items + (size_t)i * item_size);
        buffer_truncate(&loader->path, outer);
    }
    loader->entry = holder;
    LIST_OF(void) result = {items, value->count};
    memcpy(list, &result, sizeof result);
}

void list_read_leniently(Loader *loader, const KeySpec *spec, const HoconValue *value, void *list, size_t item_size,
                         ValueReader *read_item) {
    HoconValue single = {.type = HOCON_ARRAY, .count = 1, .origin = value->origin, .items = &value};
    list_read(loader, spec, value->type == HOCON_ARRAY ? value : &single, list, item_size, read_item);
}

static void read_object(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    record_read(loader, spec->record, value, out);
}

static void read_list(Loader *loader, const KeySpec *spec, const HoconValue *value, void *out) {
    list_read(loader, spec, value, out, spec->record->size, read_object);
}

const ValueType OBJECT_TYPE = {read_object, PRESET_NONE};
const ValueType LIST_TYPE = {read_list, PRESET_NONE};
