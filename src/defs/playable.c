#include "defs/playable.h"

#include <string.h>

bool mode_is_playable(const ModeDef *mode) {
    return mode->floors.count > 0 && strcmp(mode->head.id, DAILY_RUN) != 0;
}

Ref mode_find_playable(const Defs *defs, const char *id) {
    Ref ref = defs_find(defs, TABLE_MODE, id);
    return mode_is_playable(defs_mode(defs, ref)) ? ref : 0;
}

const char *mode_choices(const Defs *defs, Arena *arena) {
    const char *text = "";
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_MODE); ref++) {
        const ModeDef *mode = defs_mode(defs, ref);
        if (mode_is_playable(mode)) text = arena_format(arena, "%s%s%s", text, *text ? ", " : "", mode->head.id);
    }
    if (mode_find_playable(defs, DEFAULT_MODE)) return arena_format(arena, "%s or %s", text, DAILY_RUN);
    return *text ? text : "a mode that has floors";
}
