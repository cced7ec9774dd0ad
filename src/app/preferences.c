#include "app/preferences.h"

#include <errno.h>
#include <string.h>

#include "base/os/os.h"
#include "base/text/log.h"
#include "ui/player/settings_file.h"

void preferences_load(Preferences *preferences, Ui *ui, const Options *options, Arena *arena, Diagnostics *complaints) {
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

    if (options_want_picture(options)) {
        ui->profile.path = NULL;
        return;
    }
    *preferences = (Preferences){.path = path,
                                 .stores_window = !options->width && !options->headless,
                                 .must_write = !os_exists(path),
                                 .stored = ui->settings};
}

void preferences_check_names(const Preferences *preferences, Ui *ui, Diagnostics *complaints) {
    if (!preferences->path) return;
    const Settings *settings = &ui->settings;
    const char *used = defs_head(ui->library.defs, TABLE_DIFFICULTY, library_difficulty(&ui->library, settings))->id;
    if (used && *used && strcmp(used, settings->difficulty) != 0)
        diagnostics_file_error(complaints, preferences->path,
                               "game.difficulty: there is no difficulty '%s'; using '%s'", settings->difficulty, used);
    ModInfo *found = settings->mod_count ? library_find_mods(&ui->library, &ui->kit.scratch) : NULL;
    for (int32_t i = 0; i < settings->mod_count; i++)
        if (!mods_find(found, settings->mods[i]))
            diagnostics_file_error(complaints, preferences->path,
                                   "game.mods: there is no mod '%s'; put it back, or switch it off under Mods",
                                   settings->mods[i]);
    arrfree(found);
}

/* Whether it is fullscreen is left out: that is stored only when the player switches it, never from a flag. */
static void note_window_placement(const Preferences *preferences, Ui *ui) {
    if (!preferences->stores_window) return;
    WindowPlacement placement = display_placement(ui->kit.display);
    placement.fullscreen = ui->settings.placement.fullscreen;
    ui->settings.placement = placement;
}

static void store(Preferences *preferences, Ui *ui) {
    if (!preferences->must_write && settings_equal(&preferences->stored, &ui->settings)) return;
    preferences->must_write = false;
    if (settings_save(&preferences->stored, &ui->settings, preferences->path)) {
        preferences->stored = ui->settings;
        return;
    }
    const char *reason = ui_reason(&ui->kit, errno),
               *text = UI_FILL(&ui->kit, "trouble.settings", {"reason", .text = reason});
    log_complaint(stderr, "brasswood", text);
    toast_show(&ui->kit, TOAST_TROUBLE, text);
}

void preferences_poll(Preferences *preferences, Ui *ui) {
    if (!preferences->path) return;
    note_window_placement(preferences, ui);
    bool changing = !settings_equal(&preferences->last_polled, &ui->settings);
    if (preferences->was_changing && !changing) store(preferences, ui);
    preferences->was_changing = changing;
    preferences->last_polled = ui->settings;
}

void preferences_flush(Preferences *preferences, Ui *ui) {
    if (!preferences->path || !ui->kit.display) return;
    note_window_placement(preferences, ui);
    store(preferences, ui);
}
