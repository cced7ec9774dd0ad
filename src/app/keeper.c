#include "app/keeper.h"

#include <errno.h>
#include <string.h>

#include "base/log.h"
#include "base/os.h"
#include "ui/player/settings_file.h"

void keeper_load(Keeper *keeper, Ui *ui, const Options *options, Arena *arena, Diagnostics *complaints) {
    ui->settings = settings_default();
    const char *folder = ui->library.user_folder;
    if (!folder) return;
    const char *path = arena_format(arena, "%s/settings.conf", folder);
    settings_load(&ui->settings, path, complaints);

    /* A damaged line stays in the profile for good, and is not worth a notice at every start. */
    Diagnostics damage = {0};
    profile_load(&ui->profile, arena_format(arena, "%s/profile.conf", folder), &damage);
    diagnostics_print(&damage, stderr);
    diagnostics_free(&damage);

    if (options->screenshot_path) {
        ui->profile.path = NULL;
        return;
    }
    *keeper = (Keeper){.path = path,
                       .keeps_window = !options->width && !options->headless,
                       .must_write = !os_exists(path),
                       .stored = ui->settings};
}

void keeper_check_names(const Keeper *keeper, Ui *ui, Diagnostics *complaints) {
    if (!keeper->path) return;
    Settings *settings = &ui->settings;
    const char *used = defs_head(ui->library.defs, TABLE_DIFFICULTY, library_difficulty(&ui->library, settings))->id;
    if (used && *used && strcmp(used, settings->difficulty) != 0) {
        diagnostics_file_error(complaints, keeper->path, "game.difficulty: there is no difficulty '%s'; using '%s'",
                               settings->difficulty, used);
        snprintf(settings->difficulty, sizeof settings->difficulty, "%s", used);
    }
    ModInfo *found = settings->mod_count ? library_find_mods(&ui->library, &ui->scratch) : NULL;
    for (int32_t i = settings->mod_count - 1; i >= 0; i--) {
        if (mods_find(found, settings->mods[i])) continue;
        diagnostics_file_error(complaints, keeper->path, "game.mods: there is no mod '%s'; it is now off",
                               settings->mods[i]);
        settings_enable_mod(settings, settings->mods[i], false);
    }
    arrfree(found);
}

/* Whether it is fullscreen is left out: that is stored only when the player switches it, never from a flag. */
static void follow_window(const Keeper *keeper, Ui *ui) {
    if (!keeper->keeps_window) return;
    WindowPlacement placement = display_placement(ui->display);
    placement.fullscreen = ui->settings.placement.fullscreen;
    ui->settings.placement = placement;
}

static void store(Keeper *keeper, Ui *ui) {
    if (!keeper->must_write && settings_equal(&keeper->stored, &ui->settings)) return;
    keeper->must_write = false;
    if (settings_save(&keeper->stored, &ui->settings, keeper->path)) {
        keeper->stored = ui->settings;
        return;
    }
    const char *reason = strerror(errno), *text = UI_FILL(ui, "trouble.settings", {"reason", .text = reason});
    log_complaint(stderr, "brasswood", text);
    toast_show(ui, TOAST_TROUBLE, text);
}

void keeper_poll(Keeper *keeper, Ui *ui) {
    if (!keeper->path) return;
    follow_window(keeper, ui);
    bool changing = !settings_equal(&keeper->seen, &ui->settings);
    if (keeper->was_changing && !changing) store(keeper, ui);
    keeper->was_changing = changing;
    keeper->seen = ui->settings;
}

void keeper_flush(Keeper *keeper, Ui *ui) {
    if (!keeper->path || !ui->display) return;
    follow_window(keeper, ui);
    store(keeper, ui);
}
