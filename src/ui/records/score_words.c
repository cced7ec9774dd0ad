#include "ui/records/score_words.h"

#include <string.h>

#include "platform/host.h"
#include "ui/game/modes.h"
#include "ui/hud/names.h"

const ModeDef *score_mode(const Ui *ui, const Score *score) {
    const char *id = strcmp(score->table, DAILY_RUN) == 0 ? DEFAULT_MODE : score->table;
    Ref mode = mode_find_playable(ui->library.defs, id);
    return mode ? defs_mode(ui->library.defs, mode) : NULL;
}

const char *score_result(Ui *ui, const Score *score) {
    const ModeDef *mode = score_mode(ui, score);
    const char *key = score->won ? "scores.won" : "scores.floor";
    if (mode && mode->ranking != RANKING_DEPTH) key = score->won ? "scores.held" : "scores.wave";
    return UI_FILL(&ui->kit, key, {"wave", .number = score->wave}, {"floor", .number = score->floor});
}

const char *score_date(Kit *kit, const Score *score) {
    return ui_date(kit, host_utc_date(score->started));
}

const char *score_story(Ui *ui, const Score *score) {
    const Phrase *killer = names_cause_by_id(&ui->kit, ui->library.defs, score->killer);
    return UI_FILL(&ui->kit, *score->killer ? "scores.slain" : "scores.seed",
                   {"setup", .text = modes_score_setup(ui, score)}, {"killer", .phrase = killer},
                   {"seed", .text = ui_seed(&ui->kit, score->seed)});
}
