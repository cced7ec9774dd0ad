#include "ui/menus/saved_runs.h"

#include "ui/game/daily.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/shell/notice.h"

static const float WIDTH = 720;

void saved_runs_free(SavedRuns *runs) {
    arrfree(runs->saves);
    arena_free(&runs->arena);
}

void saved_runs_read(const Ui *ui, SavedRuns *runs) {
    saved_runs_free(runs);
    if (ui->library.user_folder) runs->saves = saves_list(&runs->arena, ui->library.user_folder);
}

static const char *game_of(Ui *ui, const SaveStatus *save) {
    if (!save_is_playable(save)) return ui_text(&ui->kit, "saves.unreadable");
    const RunInfo *info = &save->summary.info;
    const char *pattern = ui_find_text(&ui->kit, "saves.slot", saves_slot_of(info));
    if (!pattern) return modes_name_by_id(ui, TABLE_MODE, info->mode);
    return ui_fill(&ui->kit, pattern, TEXT_VALUES({"date", .text = daily_date_text(&ui->kit, info->seed)}));
}

static const char *fill(Ui *ui, const char *key, const SaveStatus *save) {
    const RunProgress *progress = &save->summary.progress;
    return UI_FILL(&ui->kit, key, {"game", .text = game_of(ui, save)},
                   {"region", .text = modes_name_by_id(ui, TABLE_REGION, progress->region)},
                   {"floor", .number = progress->floor}, {"level", .number = progress->level},
                   {"turn", .number = progress->turn}, {"seed", .text = ui_seed(&ui->kit, save->summary.info.seed)});
}

/* A key; NULL if nothing is wrong. */
static const char *trouble_with(const SaveStatus *save) {
    if (save->save == FILE_GOOD) return save->in_use ? "title.save-in-use" : NULL;
    if (save->backup == FILE_GOOD) return "title.backup";
    return save->save == FILE_NEWER ? "title.save-newer" : "title.save-damaged";
}

const char *saved_run_describe(Ui *ui, const SaveStatus *save) {
    return fill(ui, trouble_with(save) ? trouble_with(save) : "title.saved-run", save);
}

void saved_run_continue(Ui *ui, SaveStatus *save) {
    Diagnostics diagnostics = {0};
    if (!game_continue(ui, save, &diagnostics)) {
        /* Some damage shows only when a save is loaded. */
        if (save->backup == FILE_GOOD && !save->in_use && !save->replaced) save->save = FILE_DAMAGED;
        notice_open_errors(ui, "trouble.continue", &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static void build(Ui *ui, Screen *screen) {
    const SaveStatus *saves = ((const SavedRuns *)screen->state)->saves;
    for (int32_t i = 0; i < arrcount(saves); i++) {
        const SaveStatus *save = &saves[i];
        if (!i || save->replaced != saves[i - 1].replaced)
            menu_add(&screen->menu,
                     (MenuRow){.label = ui_text(&ui->kit, save->replaced ? "saves.replaced" : "saves.under-way"),
                               .heading = true});
        const char *about = save->replaced ? "saves.about-replaced" : "saves.about";
        menu_add(&screen->menu, (MenuRow){.label = game_of(ui, save),
                                          .value = save_is_playable(save) ? fill(ui, "saves.reached", save) : NULL,
                                          .detail = fill(ui, trouble_with(save) ? trouble_with(save) : about, save),
                                          .id = i});
    }
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "saves.play-on"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    saved_run_continue(ui, &((SavedRuns *)screen->state)->saves[row->id]);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_page(&ui->kit, &screen->menu, list, WIDTH, ui_text(&ui->kit, "title.saves"));
}

static void close_runs(Ui *ui, Screen *screen) {
    (void)ui;
    saved_runs_free(screen->state);
}

static const ScreenType SAVED_RUNS = {.name = "saved-runs",
                                      .state_size = sizeof(SavedRuns),
                                      .build = build,
                                      .choose = choose,
                                      .draw = draw,
                                      .close = close_runs};

void saved_runs_open(Ui *ui) {
    saved_runs_read(ui, screen_open(ui, &SAVED_RUNS)->state);
}
