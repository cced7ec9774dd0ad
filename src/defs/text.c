#include "defs/text.h"

#include <inttypes.h>
#include <string.h>

const char *text_get(const Defs *defs, const char *key) {
    Ref ref = defs_find(defs, TABLE_TEXT, key);
    return ref ? defs_head(defs, TABLE_TEXT, ref)->name : key;
}

static const TextValue *value_at(const char *pattern, const TextValue *values) {
    for (; *pattern == '{' && values && values->name; values++) {
        size_t length = strlen(values->name);
        if (strncmp(pattern + 1, values->name, length) == 0 && pattern[length + 1] == '}') return values;
    }
    return NULL;
}

void text_fill(Buffer *out, const char *pattern, const TextValue *values) {
    while (*pattern) {
        const TextValue *value = value_at(pattern, values);
        if (!value) {
            buffer_add_char(out, *pattern++);
            continue;
        }
        if (value->text) buffer_add_text(out, value->text);
        if (!value->text) buffer_format(out, "%" PRId64, value->number);
        pattern += strlen(value->name) + 2;
    }
}
