/* A start goes from the settings to the content, the window and the first screen, since each needs the one before.
 * What the command line names must be right, or the program exits. What the player's own files get wrong never stops
 * a start: it is shown in a notice, in a game from which it can be put right. Sound comes last, after the first frame.
 *
 * A step lets the time that was slept through pass, hands over the input, polls the files, and then animates and
 * draws. */
#include "app/app.h"

#include <errno.h>
#include <string.h>

#include "app/bench/bench.h"
#include "app/check.h"
#include "base/os/file.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "base/os/thread.h"
#include "base/text/log.h"
#include "base/text/trail.h"
#include "content/files/assets.h"
#include "content/files/mods.h"
#include "defs/playable.h"
#include "platform/host.h"
#include "record/live/crash.h"
#include "ui/game/game.h"
#include "ui/game/reload.h"
#include "ui/menus/menus.h"
#include "ui/shell/notice.h"
#include "ui/viewer/clip.h"
#include "ui/viewer/report.h"
#include "ui/viewer/viewer.h"

/* How often settings and storage are looked at, which is also the longest sleep. The content's files are hundreds,
 * and looking at them is most of the work at rest, so they are looked at less often. */
static const double POLL_SECONDS = 0.25, RELOAD_SECONDS = 0.5;

/* A step within this share of a frame of its time counts as on time, so that the rounding of sleeps does not add up and
 * turn 60 frames a second into 58. */
static const double FRAME_TOLERANCE = 0.25;

/* A slow frame slows the animations down rather than skipping them. */
static const double LONGEST_FRAME_SECONDS = 0.1;

/* Unless the command line says otherwise. */
enum { CLIP_WIDTH = 800, CLIP_HEIGHT = 450, CLIP_TURNS = 20 };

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

/* NULL if it cannot start, and then `code` says whose fault that is. */
static App *try_open(const Options *options, Diagnostics *diagnostics, ExitCode *code) {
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
    return try_open(options, diagnostics, &code);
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

/* Returns whether anything was pressed. */
static bool take_input(Ui *ui, double now) {
    bool pressed = false;
    for (InputEvent event; input_next(ui->kit.input, now, &event);) {
        ui_handle(ui, event);
        pressed |= event.kind == INPUT_PRESSED || event.kind == INPUT_POINTER_DOWN;
    }
    return pressed;
}

/* What is wrong from the start gets a screen. What goes wrong in play must not take the keys. */
static void poll_storage(App *app) {
    static const char *const KEYS[] = {[STORAGE_WORKS] = "works-again",
                                       [STORAGE_REFUSED] = "refused",
                                       [STORAGE_FULL] = "full",
                                       [STORAGE_IN_OTHER_TAB] = "in-other-tab",
                                       [STORAGE_INSECURE] = "insecure"};
    if (port_storage() == app->storage) return;
    app->storage = port_storage();
    const char *text = ui_text_in(&app->ui.kit, "storage", KEYS[app->storage]);
    log_complaint(stderr, "brasswood", text);
    if (app->frames_drawn)
        toast_show(&app->ui.kit, app->storage == STORAGE_WORKS ? TOAST_NEWS : TOAST_TROUBLE, text);
    else
        notice_open(&app->ui, "storage.title", text);
}

double app_step(App *app, double now) {
    Ui *ui = &app->ui;
    /* Time that was slept through passes before the input, so that it cuts no new animation short. */
    double seconds = app->frames_drawn ? now - app->last_step : 0;
    app->last_step = now;
    if (!app->moving) ui->kit.needs_frame |= ui_update(ui, (float)seconds);
    bool pressed = take_input(ui, now);
    if (now >= app->next_poll) {
        app->next_poll = now + POLL_SECONDS;
        preferences_poll(&app->preferences, ui);
        poll_storage(app);
    }
    if (now >= app->next_reload) {
        app->next_reload = now + RELOAD_SECONDS;
        reload_poll(ui);
    }
    bool was_moving = app->moving;
    double frame_seconds = 1.0 / display_refresh_rate(ui->kit.display);
    /* An animation that a press has just started is moved on by one frame, so that the press shows at once. */
    double animated_seconds = pressed ? frame_seconds : 0;
    if (was_moving) animated_seconds = fmin(seconds, LONGEST_FRAME_SECONDS);
    app->moving = ui_update(ui, (float)animated_seconds);
    if (ui->kit.audio) audio_update(ui->kit.audio);

    if (ui->quitting) return 0;
    if (display_is_minimised(ui->kit.display)) return POLL_SECONDS;
    ui->kit.needs_frame |= app->moving || was_moving;
    /* A page must not freeze, so a press that took long, as the start of a run does, is drawn in the next step. */
    if (pressed && port_is_browser() && host_seconds() > now + frame_seconds) return 0;
    /* A press shows at once. A moving mouse or a noisy stick also ends the sleep, but must wait for its frame. */
    double lateness = now - app->next_frame, tolerance = FRAME_TOLERANCE * frame_seconds;
    if (ui->kit.needs_frame && (pressed || lateness > -tolerance)) {
        ui_draw(ui, &app->frame);
        ui->kit.needs_frame |= !display_show(ui->kit.display, &app->frame);
        app->frames_drawn++;
        app->next_frame = (fabs(lateness) < tolerance ? app->next_frame : now) + frame_seconds;
    }
    return app->moving || ui->kit.needs_frame ? app->next_frame - now : POLL_SECONDS;
}

/* Among the display's messages, which are shown on screen as well as printed. */
static void report_audio(void *ui, const char *message) {
    diagnostics_warning(display_messages(((Ui *)ui)->kit.display), (Origin){0}, "%s", message);
}

void app_open_audio(App *app) {
    app->ui.kit.audio = audio_open((AudioDesc){.find = find_audio, .report = report_audio, .context = &app->ui});
    ui_apply_settings(&app->ui);
}

static bool take_step(void *context) {
    App *app = context;
    double began = host_seconds();
    app->next_step = began + app_step(app, began);
    return !app->ui.quitting;
}

static void sleep_until_step(void *context) {
    App *app = context;
    double now = host_seconds();
    input_wait(app->ui.kit.input, now, app->next_step - now);
}

static void run_loop(App *app) {
    /* Reaching a sound server takes a while, so the first frame goes before it. */
    take_step(app);
    app_open_audio(app);
    log_debug("taking input");
    port_run((PortLoop){take_step, sleep_until_step, app});
}

static bool save_screenshot(App *app, const char *path, Diagnostics *diagnostics) {
    /* The camera learns the size of the screen from a first frame. */
    ui_draw(&app->ui, &app->frame);
    ui_finish(&app->ui);
    /* In a very large horde the tags take several. */
    do {
        ui_draw(&app->ui, &app->frame);
    } while (app->ui.kit.needs_frame);
    bool saved = display_save_png(app->ui.kit.display, &app->frame, path, diagnostics);
    diagnostics_print(display_messages(app->ui.kit.display), stderr);
    return saved;
}

static bool save_clip(Ui *ui, const Options *options, Diagnostics *diagnostics) {
    Playback *playback = viewer_playback(ui);
    const Replay *replay = playback->replay;
    int32_t first = replay_world(replay)->turn,
            last = options->has_last_turn ? options->last_turn : int_add(first, CLIP_TURNS);
    if (options->has_last_turn && !replay_check_turn(replay, options->replay_path, last, diagnostics)) return false;
    if (last < first || last - first > CLIP_MOST_TURNS) {
        diagnostics_file_error(diagnostics, options->clip_path, "a clip from turn %d must end within the next %d",
                               first, CLIP_MOST_TURNS);
        return false;
    }
    Buffer file = clip_film(ui, playback, (Range){playback_position(playback), replay_position_of_turn(replay, last)});
    bool saved = os_replace_file(options->clip_path, file.data, file.length);
    if (!saved) diagnostics_file_error(diagnostics, options->clip_path, "can't save the clip: %s", strerror(errno));
    buffer_free(&file);
    diagnostics_print(display_messages(ui->kit.display), stderr);
    return saved;
}

static void report(Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
}

/* If it cannot start, the reason is printed and also appended to `failure`. */
static ExitCode play(const Options *options, Buffer *failure) {
    Diagnostics diagnostics = {0};
    ExitCode code;
    App *app = try_open(options, &diagnostics, &code);
    bool good = app && !diagnostics.error_count;
    if (!app) diagnostics_format(&diagnostics, failure);
    report(&diagnostics);
    if (!app) return code;
    if (options->screenshot_path) {
        good = save_screenshot(app, options->screenshot_path, &diagnostics);
    } else if (options->clip_path) {
        good = save_clip(&app->ui, options, &diagnostics);
    } else {
        run_loop(app);
        good |= app->ui.library.sources.tree != NULL; /* the mod that was broken has been mended */
    }
    report(&diagnostics);
    app_close(app);
    return good ? EXIT_OK : EXIT_BAD_INPUT;
}

ExitCode app_main(int count, const char *const *arguments) {
    Options options = {0};
    Buffer complaint = {0}, failure = {0};
    ExitCode code = EXIT_OK;
    if (!(port_is_browser() ? options_parse_link : options_parse)(&options, count, arguments, &complaint)) {
        code = EXIT_BAD_USAGE;
    } else if (options.help) {
        options_print_help(stdout);
    } else if (options.version) {
        puts("brasswood " BRASSWOOD_VERSION);
    } else if (options.check) {
        code = check_game(&options);
    } else {
        code = options.bench ? bench_game(&options, stdout, &complaint) : play(&options, &failure);
    }
    if (complaint.length) {
        log_complaint(stderr, "brasswood", complaint.data);
        fputs("Try 'brasswood --help'.\n", stderr);
        buffer_add_text(&failure, complaint.data);
    }
    if (failure.length && !options_want_picture(&options) && !options.bench) port_show_failure(failure.data);
    buffer_free(&complaint);
    buffer_free(&failure);
    options_free(&options);
    return code;
}
