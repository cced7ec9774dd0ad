#include "defs/text.h"

const char *text_get(const Defs *defs, const char *key) {
    Ref ref = defs_find(defs, TABLE_TEXT, key);
    return ref ? defs_head(defs, TABLE_TEXT, ref)->name : key;
}
