#include "ui/game/deeds.h"

#include <string.h>

#include "defs/playable.h"
#include "sim/query/query.h"
#include "ui/game/progress.h"

const char *deed_rewards(Kit *kit, const Defs *defs, const DeedDef *deed) {
    const char *names = NULL;
    for (int32_t i = 0; i < deed->opens.count; i++) {
        Opening opening = deed->opens.items[i];
        const char *sort = ui_text_in(kit, "deeds.reward", defs_table_name(opening.table));
        const char *name = defs_head(defs, opening.table, opening.ref)->name;
        names = ui_joined(kit, "deeds.and", names, ui_fill(kit, sort, TEXT_VALUES({"name", .english = name})));
    }
    return names;
}

static void announce(Kit *kit, const Defs *defs, const DeedDef *deed) {
    const char *rewards = deed_rewards(kit, defs, deed);
    kit_sound(kit, "level-up");
    toast_show(kit, TOAST_NEWS,
               UI_FILL(kit, rewards ? "deeds.done-opens" : "deeds.done", {"name", .english = deed->head.name},
                       {"rewards", .text = rewards ? rewards : ""}));
}

static bool entered_floor(const World *world) {
    for (int32_t i = 0; i < arrcount(world->events); i++)
        if (world->events[i].type == EVENT_FLOOR_ENTERED) return true;
    return false;
}

void deeds_note(Ui *ui) {
    const World *world = game_world(&ui->game);
    if (!world_mode(world)->takes_heroes) return;
    bool earned = false;
    for (Ref ref = 1; ref <= defs_count(world->defs, TABLE_DEED); ref++) {
        const DeedDef *deed = defs_deed(world->defs, ref);
        if (deed->head.left_out) continue;
        if (!profile_advance_deed(&ui->profile, deed, session_info(ui->game.session)->id, deed_gain(world, deed)))
            continue;
        earned = true;
        /* The results tell of those that come with the end. */
        if (!world_is_over(world)) announce(&ui->kit, world->defs, deed);
    }
    if (earned || entered_floor(world) || world_is_over(world))
        progress_report_write(ui, profile_write_deeds(&ui->profile));
}

Ref *deeds_unearned(const Ui *ui, const Defs *defs) {
    Ref *unearned = NULL;
    for (Ref ref = 1; !ui->settings.open_everything && ref <= defs_count(defs, TABLE_DEED); ref++) {
        const DeedDef *deed = defs_deed(defs, ref);
        if (deed->opens.count && !deed->head.left_out && !profile_deed(&ui->profile, deed).earned)
            arrput(unearned, ref);
    }
    return unearned;
}

const DeedDef *deeds_lock(const Ui *ui, TableId table, Ref ref) {
    const Defs *defs = ui->library.defs;
    Ref *unearned = deeds_unearned(ui, defs);
    Ref deed = deeds_hold_back(defs, unearned, table, ref);
    arrfree(unearned);
    return deed ? defs_deed(defs, deed) : NULL;
}

/* A win from before there were heroes is that of whoever plays the mode's own knight. */
static bool is_his_win(const Score *score, const HeroDef *hero) {
    if (!score->won) return false;
    if (*score->hero) return strcmp(score->hero, hero->head.id) == 0;
    return !hero->has_knight && strcmp(score->table, DEFAULT_MODE) == 0;
}

int32_t deeds_top_rung(const Ui *ui, Ref hero) {
    const Defs *defs = ui->library.defs;
    int32_t all = defs_count(defs, TABLE_RUNG), top = ui->settings.open_everything ? all : 0;
    for (int32_t i = 0; i < arrcount(ui->profile.scores); i++)
        if (is_his_win(&ui->profile.scores[i], defs_hero(defs, hero)))
            top = int_max(top, int_add(ui->profile.scores[i].rung, 1));
    return int_min(top, all);
}
