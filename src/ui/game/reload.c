#include "ui/game/reload.h"

#include "content/likeness.h"
#include "ui/game/credit.h"
#include "ui/game/game.h"
#include "ui/shell/notice.h"
#include "ui/shell/question.h"

static bool reload_game(Ui *ui, Diagnostics *diagnostics) {
    Game *game = &ui->game;
    if (!game->session || world_is_over(game_world(game))) return true;
    ContentDesc desc = library_desc(&ui->library);
    desc.scenario_path = game->scenario_path;
    Defs *defs = desc.scenario_path ? content_load(desc, &game->sources, diagnostics) : library_copy_defs(&ui->library);
    if (!defs) return false;
    if (!session_reload(game->session, defs, diagnostics)) {
        if (game->scenario_path) toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "restart-would-fit"));
        return false;
    }
    credit_note_mods(ui);
    /* Whatever is open over the play screen may hold on to the old world. */
    ui->roots->after_reload(ui);
    view_reset(game->view, game_world(game));
    hud_reset(&game->hud, game_world(game), game->view);
    return true;
}

bool reload_content(Ui *ui) {
    Diagnostics diagnostics = {0};
    notice_close(ui);
    bool loaded = library_load(&ui->library, &ui->settings, &diagnostics) && reload_game(ui, &diagnostics);
    language_choice_reload(&ui->language, &ui->kit, &ui->library, &ui->settings);
    diagnostics_print(&diagnostics, stderr);
    if (loaded)
        display_reload_sprites(ui->kit.display);
    else
        notice_open_errors(ui, "trouble.reload", &diagnostics);
    diagnostics_free(&diagnostics);
    ui->kit.needs_frame = true;
    return loaded;
}

static void show_display_messages(Ui *ui) {
    Diagnostics *messages = display_messages(ui->kit.display);
    diagnostics_print(messages, stderr);
    for (int32_t i = 0; i < arrcount(messages->items); i++) {
        const Diagnostic *item = &messages->items[i];
        /* A missing sprite has no path. It is drawn as a placeholder, which is notice enough. */
        if (item->path)
            toast_show(&ui->kit, TOAST_TROUBLE, arena_format(&ui->kit.scratch, "%s: %s", item->path, item->message));
    }
    diagnostics_free(messages);
}

static void restart(Ui *ui, const void *nothing) {
    (void)nothing;
    game_restart(ui);
}

/* Asks once for each edit of what a scenario starts from. Returns whether it did. */
static bool offer_restart(Ui *ui) {
    Game *game = &ui->game;
    if (!game->sources.tree || content_hash_of_start(game->sources.tree) == game->start_hash) return false;
    game->start_hash = content_hash_of_start(game->sources.tree);
    question_withdraw(ui, "restart");
    question_open(ui, "restart", restart, NULL, 0);
    return true;
}

void reload_poll(Ui *ui) {
    const Game *game = &ui->game;
    bool scenario_is_live = game->scenario_path && !world_is_over(game_world(game));
    bool changed = content_watch_changed(&ui->library.watch) ||
                   (scenario_is_live && ui->library.is_sound && content_sources_changed(&game->sources));
    if (changed && reload_content(ui) && !offer_restart(ui))
        toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "reloaded"));
    language_choice_poll(&ui->language, &ui->kit, &ui->library);
    ui->kit.needs_frame |= display_reload_changed(ui->kit.display);
    show_display_messages(ui);
}
