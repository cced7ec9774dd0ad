#include "synth/fields.h"

#include <stdlib.h>
#include <string.h>

const HoconValue *fields_expect(const HoconValue *value, HoconType type, Diagnostics *diagnostics) {
    if (!value || value->type == type) return value;
    diagnostics_error(diagnostics, value->origin, "expected %s, found %s", hocon_type_name(type),
                      hocon_type_name(value->type));
    return NULL;
}

const HoconValue *fields_require(const HoconValue *object, const char *key, Diagnostics *diagnostics) {
    const HoconValue *value = hocon_get(object, key);
    if (!value) diagnostics_error(diagnostics, object->origin, "\"%s\" is missing", key);
    return value;
}

const HoconValue *fields_look_up(const HoconValue *table, const char *name, const char *noun, Origin origin,
                                 Diagnostics *diagnostics) {
    const HoconValue *value = hocon_get(table, name);
    if (!value) diagnostics_error(diagnostics, origin, "there is no %s \"%s\"", noun, name);
    return value;
}

float fields_number(const HoconValue *value, float low, float high, Diagnostics *diagnostics) {
    if (!fields_expect(value, HOCON_NUMBER, diagnostics)) return low;
    float number = strtof(value->text, NULL);
    if (number >= low && number <= high) return number;
    diagnostics_error(diagnostics, value->origin, "expected a number from %g to %g, found %s", low, high, value->text);
    return low;
}

static bool is_listed(const FieldTable *table, const char *key) {
    for (int32_t i = 0; i < table->number_count; i++) {
        if (strcmp(table->numbers[i].key, key) == 0) return true;
    }
    for (const char *const *other = table->other_keys; *other; other++) {
        if (strcmp(*other, key) == 0) return true;
    }
    return false;
}

void fields_read(const HoconValue *object, const FieldTable *table, void *target, Diagnostics *diagnostics) {
    object = fields_expect(object, HOCON_OBJECT, diagnostics);
    for (int32_t i = 0; object && i < object->count; i++) {
        const HoconField *field = &object->fields[i];
        if (!is_listed(table, field->key))
            diagnostics_error(diagnostics, field->origin, "unknown key \"%s\"", field->key);
    }
    for (int32_t i = 0; i < table->number_count; i++) {
        const NumberField *field = &table->numbers[i];
        const HoconValue *value = hocon_get(object, field->key);
        float number = value ? fields_number(value, field->low, field->high, diagnostics) : field->fallback;
        memcpy((char *)target + field->offset, &number, sizeof number);
    }
}
