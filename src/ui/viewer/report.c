#include "ui/viewer/report.h"

#include "base/os/file.h"
#include "base/os/os.h"
#include "base/text/trail.h"
#include "platform/host.h"
#include "record/live/crash.h"
#include "ui/playback/report_file.h"
#include "ui/player/settings_file.h"
#include "ui/shell/question.h"
#include "ui/viewer/keepsake.h"
#include "ui/viewer/viewer.h"

static const char FOLDER[] = "reports";

static void add_key(Buffer *text, const char *key, const char *value) {
    buffer_format(text, "%s = ", key);
    buffer_add_quoted(text, value, strlen(value));
    buffer_add_char(text, '\n');
}

/* Mods go by their folders' own names, without the way to them. */
static void describe_program(Ui *ui, const char *cause, Buffer *text) {
    Vec2 size = display_size(ui->kit.display);
    add_key(text, "cause", cause);
    add_key(text, "version", BRASSWOOD_VERSION);
    add_key(text, "build", host_describe_build(&ui->kit.scratch));
    add_key(text, "renderer", display_renderer(ui->kit.display) == RENDERER_GL ? "gl" : "software");
    buffer_format(text, "window = [%d, %d]\nmods = []\n", (int)size.x, (int)size.y);
    for (int32_t i = 0; i < arrcount(ui->library.mods); i++) {
        const char *folder = os_real_path(&ui->kit.scratch, ui->library.mods[i]),
                   *name = folder ? strrchr(folder, '/') : NULL;
        buffer_add_text(text, "mods += ");
        buffer_add_quoted(text, name ? name + 1 : "", name ? strlen(name + 1) : 0);
        buffer_add_char(text, '\n');
    }
}

/* Returns its path, or NULL. */
static const char *save(Ui *ui, Report report, const char *cause) {
    Buffer about = {0}, settings = {0}, file = {0};
    describe_program(ui, cause, &about);
    settings_write(&ui->settings, &settings);
    report.about = about.data;
    report.settings = settings.data;
    report_pack(&report, &file);
    const char *path = keepsake_save(ui, FOLDER, ".zip", &file);
    buffer_free(&about);
    buffer_free(&settings);
    buffer_free(&file);
    return path;
}

/* NULL if there is none, or it cannot be read: a report without it is better than none. */
static Replay *open_if_any(const char *path) {
    Diagnostics diagnostics = {0};
    Replay *replay = path && *path ? report_or_replay_open(path, &(int32_t){0}, &diagnostics) : NULL;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    return replay;
}

static void add_line(void *text, const char *line) {
    buffer_add_text(text, line);
}

void report_make(Ui *ui) {
    Playback *playback = viewer_playback(ui);
    Replay *played = open_if_any(ui->game.session ? session_replay_path(ui->game.session) : NULL);
    Report report = {.replay = playback ? playback->replay : played,
                     .position = playback ? playback_position(playback) : INT32_MAX};
    DrawList frame = {0};
    ui->roots->draw_frame(ui, &frame);
    display_encode_png(ui->kit.display, &frame, &report.screenshot);
    draw_free(&frame);

    Buffer log = {0}, input = {0};
    trail_each(TRAIL_LOG, INT64_MAX, add_line, &log);
    trail_each(TRAIL_INPUT, REPORTED_INPUT_MILLISECONDS, add_line, &input);
    report.log = log.data;
    report.input = input.data;
    if (playback) playback->playing = false;
    keepsake_tell(ui, "report.saved", FOLDER, save(ui, report, "asked"));
    buffer_free(&log);
    buffer_free(&input);
    buffer_free(&report.screenshot);
    replay_close(played);
}

void report_make_from_menu(Ui *ui) {
    screen_close(ui, screen_top(ui));
    report_make(ui);
}

/* The question keeps the file's name, since its whole path may be long. */
typedef struct CrashReport {
    char name[64];
} CrashReport;

static void watch_report(Ui *ui, const void *data) {
    viewer_watch(ui, arena_format(&ui->kit.scratch, "%s/%s/%s", ui->library.user_folder, FOLDER,
                                  ((const CrashReport *)data)->name));
}

/* The note goes first, so that a replay which crashes its reader cannot stop every start from now on. */
static void report_crash(Ui *ui, const char *note_path, const CrashNote *note) {
    os_remove(note_path);
    Replay *replay = open_if_any(note->replay_path);
    const char *path = save(ui, (Report){replay, note->position, .log = note->log, .input = note->input}, "crash");
    if (path && replay) {
        CrashReport report;
        snprintf(report.name, sizeof report.name, "%s", strrchr(path, '/') + 1);
        question_open_wary(ui, "watch-crash", watch_report, &report, sizeof report);
    }
    keepsake_tell(ui, "report.crashed", FOLDER, path);
    replay_close(replay);
}

void report_watch_for_crashes(Ui *ui) {
    if (!ui->library.user_folder) return;
    const char *note_path = arena_format(&ui->kit.scratch, "%s/crash-note", ui->library.user_folder);
    CrashNote note;
    if (crash_read_note(note_path, &note)) report_crash(ui, note_path, &note);
    buffer_free(&note.text);
    crash_name_note(note_path);
}
