#include "ui/viewer/viewer.h"

#include "base/os/os.h"
#include "record/live/crash.h"
#include "ui/inspector/inspector.h"
#include "ui/playback/report_file.h"
#include "ui/playback/timeline.h"
#include "ui/shell/notice.h"
#include "ui/viewer/answers.h"
#include "ui/viewer/transport.h"

/* A held step doubles its stride every few repeats, up to a share of the whole: so a pad can cross a long replay. */
enum { REPEATS_A_DOUBLING = 5, LEAST_STRIDES = 60, MOST_DOUBLINGS = 20 };

static const float MOST_TWEEN_SPEED = 2;

/* On a narrower screen the search gives its room to the buttons, and is found in the menu. */
static const float WIDTH_FOR_ALL_PROMPTS = 1000;

typedef struct Viewer {
    Playback playback;
    Timeline timeline;
    Transport transport;
    int32_t repeats;
} Viewer;

static void build(Ui *ui, Screen *screen) {
    const Viewer *viewer = screen->state;
    bool over = world_is_over(replay_world(viewer->playback.replay));
    if (ui->kit.area.width >= WIDTH_FOR_ALL_PROMPTS)
        prompt_add(&ui->kit, INPUT_SEARCH, ui_text(&ui->kit, "viewer.search"));
    prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, "viewer.inspect"));
    const char *take_over = ui_text(&ui->kit, "viewer.take-over");
    if (over)
        prompt_add_dimmed(&ui->kit, INPUT_ERASE, take_over);
    else
        prompt_add(&ui->kit, INPUT_ERASE, take_over);
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "viewer.menu"));
}

static void step(Ui *ui, Viewer *viewer, int32_t way, bool repeat) {
    Playback *playback = &viewer->playback;
    viewer->repeats = repeat ? viewer->repeats + 1 : 0;
    int32_t stride = int_clamp(1 << int_min(viewer->repeats / REPEATS_A_DOUBLING, MOST_DOUBLINGS), 1,
                               playback_length(playback) / LEAST_STRIDES);
    playback->playing = false;
    playback_seek(ui, playback, playback_position(playback) + way * stride);
}

static bool act(Ui *ui, Viewer *viewer, InputAction action, bool repeat) {
    Playback *playback = &viewer->playback;
    switch (action) {
    case INPUT_CONFIRM: playback_toggle(ui, playback); return true;
    case INPUT_LEFT: step(ui, viewer, -1, repeat); return true;
    case INPUT_RIGHT: step(ui, viewer, 1, repeat); return true;
    case INPUT_UP: playback_change_speed(playback, 1); return true;
    case INPUT_DOWN: playback_change_speed(playback, -1); return true;
    case INPUT_PREVIOUS_PAGE:
    case INPUT_NEXT_PAGE:
        playback->playing = false;
        playback_seek(ui, playback, playback_next_mark(playback, action == INPUT_NEXT_PAGE ? 1 : -1));
        return true;
    case INPUT_FIRST: playback_seek(ui, playback, 0); return true;
    case INPUT_LAST: playback_seek(ui, playback, playback_length(playback)); return true;
    case INPUT_ALTERNATE:
    case INPUT_INSPECTOR:
        inspector_open_replay(ui, playback, world_knight(replay_world(playback->replay))->physics.cell);
        return true;
    case INPUT_ERASE: viewer_offer_take_over(ui); return true;
    case INPUT_SEARCH: search_screen_open(ui); return true;
    case INPUT_CANCEL: viewer_menu_open(ui); return true;
    default: return false;
    }
}

/* Short cuts for the keyboard. A pad has the menu's rows. */
static bool type(Ui *ui, Playback *playback, char character) {
    enum { DIGITS = 10 };
    switch (character) {
    case 'g': viewer_ask_for_turn(ui); return true;
    case 'i': playback_start_range(playback, playback_position(playback)); return true;
    case 'o': playback_end_range(playback, playback_position(playback)); return true;
    case 'r': range_screen_open(ui); return true;
    default: break;
    }
    if (character < '0' || character > '9') return false;
    playback_seek(ui, playback, (int32_t)((int64_t)playback_length(playback) * (character - '0') / DIGITS));
    return true;
}

static bool press(Ui *ui, Viewer *viewer, const InputEvent *event) {
    if (!event->action && type(ui, &viewer->playback, event->character)) return true;
    bool menu = !event->action && event->play_action == INPUT_PAUSE;
    return act(ui, viewer, menu ? INPUT_CANCEL : event->action, event->repeat);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Viewer *viewer = screen->state;
    Playback *playback = &viewer->playback;
    int32_t position;
    if (event->kind == INPUT_PRESSED) return press(ui, viewer, event);
    if (event->kind == INPUT_PAD_LOST) playback->playing = false;
    if (timeline_handle(&viewer->timeline, playback, event, &position))
        playback_seek(ui, playback, position);
    else if (event->kind == INPUT_WHEEL && box_contains(viewer->timeline.panel, event->at))
        step(ui, viewer, -event->wheel, false);
    else if (!event_is_click(event))
        return false;
    else if (!act(ui, viewer, transport_action_at(&viewer->transport, event->at), false))
        inspector_open_replay(ui, playback, ui_cell_at(ui, event->at));
    return true;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    Viewer *viewer = screen->state;
    screen->music = soundtrack_piece(&viewer->playback.hud.situation);
    screen->view_speed = float_min(playback_speed(&viewer->playback), MOST_TWEEN_SPEED);
    return playback_update(ui, &viewer->playback, viewer->timeline.scrubbing ? 0 : seconds);
}

static void overlay(Ui *ui, Screen *screen, ViewOverlays *overlays) {
    const Viewer *viewer = screen->state;
    lens_apply(&viewer->playback.lens, overlays);
    hud_overlay(&ui->kit, &viewer->playback.hud, overlays);
    overlays->covered = viewer->timeline.panel.height * ui->kit.scale;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Viewer *viewer = screen->state;
    Box room = ui->kit.body, prompts = ui->kit.prompts.box;
    transport_draw(ui, &viewer->transport, &viewer->playback, list,
                   (Box){room.x, prompts.y, prompts.x - room.x - GAP, prompts.height});
    timeline_draw(ui, &viewer->timeline, &viewer->playback, list, &room);
    Hud *hud = &viewer->playback.hud;
    bool prompted = answers_draw(ui, &viewer->playback, list, room);
    hud_draw(&ui->kit, hud, list, room, prompted);
    if (!prompted) hud_draw_log(&ui->kit, hud, list, room);
}

static void close_viewer(Ui *ui, Screen *screen) {
    (void)ui;
    playback_close(&((Viewer *)screen->state)->playback);
    crash_name_replay(NULL);
}

static const ScreenType VIEWER = {.name = "viewer",
                                  .kind = SCREEN_ROOT,
                                  .controls = CONTROLS_REPLAY,
                                  .state_size = sizeof(Viewer),
                                  .build = build,
                                  .handle = handle,
                                  .update = update,
                                  .overlay = overlay,
                                  .draw = draw,
                                  .close = close_viewer};

Playback *viewer_open(Ui *ui, const char *path, Diagnostics *diagnostics) {
    /* The path may be the game's own, whose file is whole only once it is closed. */
    path = arena_text(&ui->kit.scratch, path);
    if (ui->game.session || !screen_root(ui)) ui->roots->open_title(ui);
    int32_t reported_at;
    Replay *replay = report_or_replay_open(path, &reported_at, diagnostics);
    if (!replay) return NULL;
    Screen *screen = screen_open(ui, &VIEWER);
    Playback *playback = &((Viewer *)screen->state)->playback;
    playback_start(ui, playback, replay);
    screen->view = playback->view;
    screen->situation = &playback->hud.situation;
    crash_name_replay(os_real_path(&ui->kit.scratch, path));
    if (reported_at < 0)
        playback_toggle(ui, playback);
    else
        playback_seek(ui, playback, reported_at);
    return playback;
}

void viewer_watch(Ui *ui, const char *path) {
    Diagnostics diagnostics = {0};
    if (!viewer_open(ui, path, &diagnostics)) notice_open_errors(ui, "viewer.cannot-open", &diagnostics);
    diagnostics_free(&diagnostics);
}

Playback *viewer_playback(const Ui *ui) {
    const Screen *screen = screen_find(ui, &VIEWER);
    return screen ? &((Viewer *)screen->state)->playback : NULL;
}

void viewer_close(Ui *ui) {
    screen_close(ui, screen_find(ui, &VIEWER));
}
