/* A start goes from the settings to the content, the window and the first screen, since each needs the one before.
 * What the command line names must be right, or the program exits. What the player's own files get wrong never stops
 * a start: it is shown in a notice, in a game from which it can be put right. Sound comes last, after the first frame.
 */
#include "app/app.h"

#include <errno.h>
#include <string.h>

#include "base/os/file.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "base/os/thread.h"
#include "base/text/log.h"
#include "base/text/trail.h"
#include "content/files/assets.h"
#include "defs/playable.h"
#include "platform/host.h"
#include "record/live/crash.h"
#include "ui/game/game.h"
#include "ui/menus/menus.h"
#include "ui/shell/notice.h"
#include "ui/viewer/report.h"
#include "ui/viewer/viewer.h"

/* Unless the command line says otherwise. */
enum { CLIP_WIDTH = 800, CLIP_HEIGHT = 450 };

/* If it has no file, `path` is given any that would be its but for letter case. */
static bool find_asset(const Library *library, AssetKind kind, const char *id, Buffer *path) {
    ContentDesc desc = library_desc(library);
    if (asset_find(&desc, kind, id, path)) return true;
    Arena arena = {0};
    const char *other = asset_find_in_other_case(&arena, &desc, kind, id);
    if (other) buffer_add_text(path, other);
    arena_free(&arena);
    return false;
}

static bool find_sprite(void *context, const char *id, Buffer *path, bool *is_pixel_art) {
    const Library *library = context;
    *is_pixel_art = pixel_art_covers(library->defs->pixel_art, id);
    return find_asset(library, ASSET_SPRITE, id, path);
}

static bool find_audio(void *ui, AudioKind kind, const char *id, Buffer *path) {
    return find_asset(&((Ui *)ui)->library, kind == AUDIO_MUSIC ? ASSET_MUSIC : ASSET_SOUND, id, path);
}

/* Tries the renderer that the settings name, and leaves `options` set to software for a second try. Otherwise a
 * setting could keep the player from the screen that changes it back. */
static Display *try_stored_renderer(DisplayOptions *options) {
    Diagnostics reasons = {0};
    Display *display = display_open(options, &reasons);
    diagnostics_print(&reasons, stderr);
    diagnostics_free(&reasons);
    options->renderer = RENDERER_SOFTWARE;
    return display;
}

static bool open_display(App *app, const Options *options, Diagnostics *diagnostics) {
    Ui *ui = &app->ui;
    DisplayOptions display = {
        .title = ui_text(&ui->kit, "title.name"),
        .data_folder = ui->library.data_folder,
        .renderer = options->has_renderer ? options->renderer : ui->settings.renderer,
        .placement = options_want_picture(options) ? (WindowPlacement){0} : ui->settings.placement,
        .no_vsync = !ui->settings.vsync,
        .headless = options->headless || options_want_picture(options),
        .resolve_sprite = find_sprite,
        .resolver_context = &ui->library,
    };
    if (options->window && !options_want_picture(options))
        display.placement.fullscreen = options->window == WINDOW_FULLSCREEN;
    if (options->clip_path) display.placement = (WindowPlacement){.width = CLIP_WIDTH, .height = CLIP_HEIGHT};
    if (options->width) display.placement.width = options->width;
    if (options->height) display.placement.height = options->height;
    if (!options->has_renderer && display.renderer == RENDERER_GL) ui->kit.display = try_stored_renderer(&display);
    if (!ui->kit.display) ui->kit.display = display_open(&display, diagnostics);
    if (!ui->kit.display) return false;
    ui->kit.input = input_open(ui->kit.display, ui->library.user_folder);
    ui->language.for_this_start = options->language;
    language_choice_reload(&ui->language, &ui->kit, &ui->library, &ui->settings);
    ui_apply_settings(ui);
    return true;
}

/* Leaves any file that is there as it was. */
static bool can_write(Arena *arena, const char *path) {
    OsFile file = {0};
    bool exists = os_exists(path);
    if (!os_make_folders(path_folder(arena, path))) return false;
    if (!os_file_open(&file, path, exists ? OS_OPEN_EXISTING : OS_OPEN_NEW)) return false;
    os_file_close(&file);
    return exists || os_remove(path);
}

/* Windows runs a program from inside a zip file by unpacking that one file. */
static bool check_data_folder(App *app, Diagnostics *diagnostics) {
    const char *folder = app->ui.library.data_folder;
    if (os_is_folder(arena_format(&app->paths, "%s/assets", folder))) return true;
    diagnostics_file_error(diagnostics, folder,
                           "the game's files are not here. If it is still in its archive, unpack all of that first.");
    return false;
}

/* What the command line names must be there, or the player would learn of the slip only after a whole run. */
static bool check_paths(App *app, const Options *options, Diagnostics *diagnostics) {
    for (int32_t i = 0; i < arrcount(options->mods); i++) {
        const char *path = options->mods[i], *problem = mod_folder_problem(&app->paths, path);
        if (problem) diagnostics_file_error(diagnostics, path, "%s", problem);
    }
    const char *record = options->start.replay_path;
    if (record && !can_write(&app->paths, record))
        diagnostics_file_error(diagnostics, record, "cannot record here: %s", strerror(errno));
    return !diagnostics->error_count;
}

static bool open_replay(Ui *ui, const Options *options, Diagnostics *diagnostics) {
    Playback *playback = viewer_open(ui, options->replay_path, diagnostics);
    if (!playback) return false;
    if (options->has_turn && !replay_check_turn(playback->replay, options->replay_path, options->turn, diagnostics))
        return false;
    if (options->has_turn || options_want_picture(options)) playback->playing = false;
    if (options->has_turn) playback_seek(ui, playback, replay_position_of_turn(playback->replay, options->turn));
    return true;
}

static bool open_first_screen(App *app, const Options *options, Diagnostics *diagnostics) {
    Ui *ui = &app->ui;
    if (ui->library.user_folder && !options_want_picture(options)) saves_take_up_old(ui->library.user_folder);
    if (options->replay_path) return open_replay(ui, options, diagnostics);
    if (options->starts_game && options->from_link) {
        /* Anyone can send a link, so it asks before it replaces a saved run. */
        title_open(ui);
        game_offer_start(ui, options->start);
        return true;
    }
    if (!options->starts_game) {
        title_open(ui);
        ui->record_path = options->start.replay_path;
        if (!options_want_picture(options)) title_offer_tutorial(ui);
        return true;
    }
    GameStart start = options->start;
    start.skip_intro = true;
    start.transient = options_want_picture(options);
    return game_start(ui, start, diagnostics);
}

/* A benchmark heeds none of the player's settings, and leaves nothing among their files. */
static const char *user_folder(App *app, const Options *options) {
    if (options->bench) return NULL;
    return options->user_folder ? options->user_folder : host_user_folder(&app->paths);
}

static void tell_of_missing_folder(Ui *ui) {
    const char *text = ui_text(&ui->kit, "storage.no-folder");
    log_complaint(stderr, "brasswood", text);
    notice_open(ui, "storage.title", text);
}

/* Only the content knows the modes, so the options could not check this. */
static bool check_mode(App *app, const char *id, Diagnostics *diagnostics) {
    const Defs *defs = app->ui.library.defs;
    if (!id || mode_find_playable(defs, id)) return true;
    diagnostics_error(diagnostics, (Origin){0}, "--mode takes %s, not '%s'", mode_choices(defs, &app->paths), id);
    return false;
}

static bool check_language(App *app, const char *code, Diagnostics *diagnostics) {
    if (!code) return true;
    const Library *library = &app->ui.library;
    Diagnostics problems = {0};
    Languages languages = languages_discover(library->data_folder, library->mods, arrcount(library->mods), &problems);
    bool is_known = languages_find(&languages, code) != NULL;
    if (!is_known) {
        diagnostics_print(&problems, stderr);
        diagnostics_error(diagnostics, (Origin){0}, "--language takes one of %s, not '%s'",
                          languages_codes(&languages, &app->paths), code);
    }
    languages_free(&languages);
    diagnostics_free(&problems);
    return is_known;
}

static ExitCode start(App *app, const Options *options, Diagnostics *complaints, Diagnostics *diagnostics) {
    Ui *ui = &app->ui;
    ui->library = (Library){.data_folder = os_data_folder(&app->paths),
                            .user_folder = user_folder(app, options),
                            .given_mods = options->mods,
                            .given_mod_count = arrcount(options->mods)};
    if (!check_data_folder(app, diagnostics) || !check_paths(app, options, diagnostics)) return EXIT_BAD_INPUT;
    preferences_load(&app->preferences, ui, options, &app->paths, complaints);
    bool loaded_all = library_load(&ui->library, &ui->settings, diagnostics);
    if (!ui->library.defs || (!loaded_all && options_want_picture(options))) return EXIT_BAD_INPUT;
    if (!check_mode(app, options->start.mode, diagnostics) || !check_language(app, options->language, diagnostics))
        return loaded_all ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
    if (loaded_all) preferences_check_names(&app->preferences, ui, complaints);
    diagnostics_print(complaints, stderr);
    library_tell_of_unusable_mods(&ui->library);
    if (!open_display(app, options, diagnostics) || !open_first_screen(app, options, diagnostics))
        return EXIT_BAD_INPUT;
    if (arrcount(complaints->items) && !options_want_picture(options))
        notice_open_errors(ui, "trouble.settings-file", complaints);
    if (!loaded_all) notice_open_errors(ui, "trouble.mods", diagnostics);
    if (!ui->library.user_folder && !options->bench && !options_want_picture(options)) tell_of_missing_folder(ui);
    if (!options_want_picture(options)) report_watch_for_crashes(ui);
    return EXIT_OK;
}

App *app_try_open(const Options *options, Diagnostics *diagnostics, ExitCode *code) {
    App *app = memory_alloc(1, sizeof *app);
    trail_start(os_home_folder(&app->paths), os_milliseconds);
    ui_init(&app->ui);
    Diagnostics complaints = {0}; /* about the settings, which never stop a start */
    *code = start(app, options, &complaints, diagnostics);
    diagnostics_free(&complaints);
    if (*code == EXIT_OK) return app;
    app_close(app);
    return NULL;
}

App *app_open(const Options *options, Diagnostics *diagnostics) {
    ExitCode code;
    return app_try_open(options, diagnostics, &code);
}

void app_close(App *app) {
    Ui *ui = &app->ui;
    preferences_flush(&app->preferences, ui);
    if (ui->kit.audio) audio_close(ui->kit.audio);
    ui->kit.audio = NULL;
    ui_free(ui);
    crash_name_note(NULL);
    input_close(ui->kit.input);
    if (ui->kit.display) display_close(ui->kit.display);
    draw_free(&app->frame);
    arena_free(&app->paths);
    memory_free(app);
}

/* Among the display's messages, which are shown on screen as well as printed. */
static void report_audio(void *ui, const char *message) {
    diagnostics_warning(display_messages(((Ui *)ui)->kit.display), (Origin){0}, "%s", message);
}

void app_open_audio(App *app) {
    app->ui.kit.audio = audio_open((AudioDesc){.find = find_audio, .report = report_audio, .context = &app->ui});
    ui_apply_settings(&app->ui);
}
