#include "ui/game/progress.h"

#include <errno.h>
#include <string.h>

#include "defs/playable.h"
#include "ui/game/credit.h"
#include "ui/game/deeds.h"
#include "ui/hud/ending.h"

void progress_report_write(Ui *ui, bool written) {
    if (written) return;
    const char *reason = ui_reason(&ui->kit, errno);
    toast_show(&ui->kit, TOAST_TROUBLE, UI_FILL(&ui->kit, "trouble.profile", {"reason", .text = reason}));
}

/* NULL if the game earns no score. Only a daily run has a label. */
static const char *table_of(const Ui *ui) {
    if (!game_earns_credit(ui)) return NULL;
    return *session_info(ui->game.session)->label ? DAILY_RUN : world_mode(game_world(&ui->game))->head.id;
}

int32_t progress_place(const Ui *ui) {
    const char *table = table_of(ui);
    if (!table) return 0;
    /* A save runs on the content that it began with, but the table is ranked by today's. */
    const ModeDef *played = world_mode(game_world(&ui->game));
    Ref current = defs_find(ui->library.defs, TABLE_MODE, played->head.id);
    Ranking ranking = current ? defs_mode(ui->library.defs, current)->ranking : played->ranking;
    return profile_place_of(&ui->profile, table, ranking, session_info(ui->game.session)->id);
}

static const char *and_id(Ui *ui, const char *ids, const DefHead *head) {
    return arena_format(&ui->kit.scratch, "%s%s ", ids, head->id);
}

static void note_score(Ui *ui, const World *world, const RunInfo *info) {
    profile_refresh(&ui->profile); /* another copy of the game may have inspected its recording */
    Score score = {.table = table_of(ui),
                   .id = info->id,
                   .seed = info->seed,
                   .started = info->started,
                   .difficulty = info->difficulty,
                   .killer = cause_head(world->defs, world->knight.killer)->id,
                   .won = ending_of(world->phase) == ENDING_WON,
                   .floor = world->floor.number,
                   .wave = world->floor.wave,
                   .turns = world->turn,
                   .level = world->knight.level,
                   .kills = world->knight.kills,
                   .hero = defs_hero(world->defs, world->setup.hero)->head.id,
                   .twist = defs_twist(world->defs, world->setup.twist)->head.id,
                   .rung = world->setup.rung,
                   .gifts = "",
                   .unearned = ""};
    for (int32_t i = 0; i < arrcount(world->knight.gifts); i++)
        score.gifts = and_id(ui, score.gifts, defs_head(world->defs, TABLE_GIFT, world->knight.gifts[i].gift));
    for (int32_t i = 0; i < arrcount(world->setup.unearned); i++)
        score.unearned = and_id(ui, score.unearned, defs_head(world->defs, TABLE_DEED, world->setup.unearned[i]));
    if (score.table) progress_report_write(ui, profile_add_score(&ui->profile, score));
}

static void note_kinds_in_sight(Ui *ui, const World *world) {
    for (int32_t i = 0; i < arrcount(world->in_view); i++) {
        const Entity *enemy = world_first_enemy(world, world->in_view[i]);
        if (enemy) progress_report_write(ui, profile_meet(&ui->profile, defs_enemy(world->defs, enemy->kind)->head.id));
    }
}

void progress_note(Ui *ui) {
    const World *world = game_world(&ui->game);
    /* Lessons count, but a designer's sandbox does not. */
    if (!ui->game.scenario_path || ui->game.lesson) note_kinds_in_sight(ui, world);
    if (game_earns_credit(ui)) deeds_note(ui);
    if (world_is_over(world)) note_score(ui, world, session_info(ui->game.session));
}
