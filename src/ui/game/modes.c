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

const char *modes_name_by_id(const Ui *ui, TableId table, const char *id) {
    Ref ref = defs_find(ui->library.defs, table, id);
    return ref ? ui_translated(&ui->kit, defs_head(ui->library.defs, table, ref)->name) : id;
}

static const char *and_then(Ui *ui, const char *text, const char *more) {
    return ui_joined(&ui->kit, "look.and", text, *more ? more : NULL);
}

const char *modes_score_setup(Ui *ui, const Score *score) {
    const char *text = and_then(ui, NULL, modes_name_by_id(ui, TABLE_HERO, score->hero));
    text = and_then(ui, text, modes_name_by_id(ui, TABLE_TWIST, score->twist));
    text = and_then(ui, text, modes_name_by_id(ui, TABLE_DIFFICULTY, score->difficulty));
    if (score->rung)
        text = and_then(ui, text, UI_FILL(&ui->kit, "new-run.rung-number", {"rung", .number = score->rung}));
    if (profile_run_is(&ui->profile, score->id, RUN_MODDED))
        text = and_then(ui, text, ui_text(&ui->kit, "scores.mods"));
    return text ? text : "";
}

const char *modes_score_portrait(const Ui *ui, const Score *score) {
    Ref hero = defs_find(ui->library.defs, TABLE_HERO, score->hero);
    return hero ? defs_hero(ui->library.defs, hero)->portrait : modes_hero_sprite(ui, score->table);
}
