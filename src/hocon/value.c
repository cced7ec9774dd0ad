#include "hocon/value.h"

#include <string.h>

const HoconField *hocon_field(const HoconValue *object, const char *key) {
    if (!object || object->type != HOCON_OBJECT) return NULL;
    size_t length = strlen(key);
    for (int32_t i = 0; i < object->count; i++) {
        const HoconField *field = &object->fields[i];
        if ((size_t)field->key_length == length && memcmp(field->key, key, length) == 0) return field;
    }
    return NULL;
}

const HoconValue *hocon_get(const HoconValue *object, const char *key) {
    const HoconField *field = hocon_field(object, key);
    return field ? field->value : NULL;
}

const char *hocon_type_name(HoconType type) {
    static const char *const names[] = {
        [HOCON_NULL] = "null",        [HOCON_BOOLEAN] = "true or false", [HOCON_NUMBER] = "a number",
        [HOCON_STRING] = "text",      [HOCON_ARRAY] = "a list",          [HOCON_OBJECT] = "an object",
        [HOCON_INVALID] = "an error",
    };
    return names[type];
}

bool hocon_equal(const HoconValue *a, const HoconValue *b) {
    if (a->type != b->type || a->count != b->count) return false;
    if (hocon_is_scalar(a)) return memcmp(a->text, b->text, (size_t)a->count) == 0;
    for (int32_t i = 0; i < a->count; i++) {
        if (a->type == HOCON_ARRAY) {
            if (!hocon_equal(a->items[i], b->items[i])) return false;
        } else if (strcmp(a->fields[i].key, b->fields[i].key) != 0 ||
                   !hocon_equal(a->fields[i].value, b->fields[i].value)) {
            return false;
        }
    }
    return true;
}
