#include "ui/game/modes.h"

bool mode_is_listed(const ModeDef *mode) {
    return mode_is_playable(mode) && !mode->unlisted;
}

const ModeDef *modes_listed(const Ui *ui, int32_t index) {
    const Defs *defs = ui->library.defs;
    int32_t listed = 0;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_MODE); ref++) {
        if (!mode_is_listed(defs_mode(defs, ref))) continue;
        if (listed == index) return defs_mode(defs, ref);
        listed++;
    }
    return NULL;
}

const ModeDef *modes_daily(const Ui *ui) {
    const ModeDef *mode = defs_mode(ui->library.defs, defs_find(ui->library.defs, TABLE_MODE, DEFAULT_MODE));
    return mode_is_listed(mode) ? mode : NULL;
}

const char *modes_text(Ui *ui, const char *group, const ModeDef *mode, const char *otherwise) {
    const char *text = ui_find_text(&ui->kit, group, mode->head.id);
    return text ? text : otherwise;
}

const char *modes_hero_sprite(const Ui *ui, const char *id) {
    Ref mode = defs_find(ui->library.defs, TABLE_MODE, id);
    return mode ? defs_mode(ui->library.defs, mode)->knight.sprite : KNIGHT_SPRITE;
}
