#include "defs/playable.h"

#include <string.h>

#include "base/memory/array.h"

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

Ref mode_default_hero(const Defs *defs, Ref mode) {
    for (Ref hero = 1; defs_mode(defs, mode)->takes_heroes && hero <= defs_count(defs, TABLE_HERO); hero++)
        if (!defs_hero(defs, hero)->head.left_out) return hero;
    return 0;
}

Ref deeds_hold_back(const Defs *defs, const Ref *deeds, TableId table, Ref ref) {
    for (int32_t i = 0; i < arrcount(deeds); i++) {
        const DeedDef *deed = defs_deed(defs, deeds[i]);
        for (int32_t j = 0; j < deed->opens.count; j++)
            if (deed->opens.items[j].table == table && deed->opens.items[j].ref == ref) return deeds[i];
    }
    return 0;
}
