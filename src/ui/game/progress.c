#include "ui/game/progress.h"

#include <errno.h>
#include <string.h>

static void check(Ui *ui, bool written) {
    if (written) return;
    const char *reason = strerror(errno);
    toast_show(&ui->kit, TOAST_TROUBLE, UI_FILL(&ui->kit, "trouble.profile", {"reason", .text = reason}));
}

ScoreTable progress_table(const RunInfo *info) {
    if (info->unscored) return SCORE_TABLE_COUNT;
    if (strcmp(info->mode, "line") == 0) return SCORES_LINE;
    if (strcmp(info->mode, "run") != 0) return SCORE_TABLE_COUNT;
    return *info->label ? SCORES_DAILY : SCORES_RUN;
}

static void note_score(Ui *ui, const World *world, const RunInfo *info) {
    Cause killer = world->knight.killer;
    Score score = {.table = progress_table(info),
                   .id = info->id,
                   .seed = info->seed,
                   .started = info->started,
                   .difficulty = info->difficulty,
                   .killer = killer.enemy    ? defs_enemy(world->defs, killer.enemy)->head.id
                             : killer.hazard ? defs_hazard(world->defs, killer.hazard)->head.id
                                             : "",
                   .won = world->phase == PHASE_WON,
                   .floor = world->floor.number,
                   .wave = world->floor.wave,
                   .turns = world->turn,
                   .level = world->knight.level,
                   .kills = world->knight.kills};
    if (score.table != SCORE_TABLE_COUNT) check(ui, profile_add_score(&ui->profile, score));
}

static void note_kinds_in_sight(Ui *ui, const World *world) {
    for (int32_t i = 0; i < arrcount(world->in_view); i++) {
        const Entity *enemy = world_first_enemy(world, world->in_view[i]);
        if (enemy) check(ui, profile_meet(&ui->profile, defs_enemy(world->defs, enemy->kind)->head.id));
    }
}

void progress_note(Ui *ui) {
    const World *world = game_world(&ui->game);
    /* Lessons count, but a designer's sandbox does not. */
    if (!ui->game.scenario_path || ui->game.lesson) note_kinds_in_sight(ui, world);
    if (world_is_over(world)) note_score(ui, world, session_info(ui->game.session));
}
