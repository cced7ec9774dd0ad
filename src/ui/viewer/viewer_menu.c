/* The viewer's menu, and taking over from it. */
#include "ui/game/credit.h"
#include "ui/game/game.h"
#include "ui/shell/dial.h"
#include "ui/shell/notice.h"
#include "ui/shell/question.h"
#include "ui/viewer/report.h"
#include "ui/viewer/viewer.h"

static const float WIDTH = 560;

/* The rows of the overlays come first. */
enum { ROW_SEE_ALL = LENS_OVERLAY_COUNT };

static void take_over(Ui *ui, const void *data) {
    (void)data;
    Diagnostics diagnostics = {0};
    if (game_take_over(ui, viewer_playback(ui)->replay, &diagnostics))
        toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "viewer.taken-over"));
    else
        notice_open_errors(ui, "viewer.cannot-take-over", &diagnostics);
    diagnostics_free(&diagnostics);
}

static const RunInfo *run_watched(const Ui *ui) {
    return &replay_summary(viewer_playback(ui)->replay)->info;
}

/* Playing on shows what a saved run's potions are, and what lies ahead of it. */
static void take_over_honestly(Ui *ui, const void *data) {
    credit_ask_to_look(ui, run_watched(ui), take_over, data, 0);
}

void viewer_offer_take_over(Ui *ui) {
    Playback *playback = viewer_playback(ui);
    playback->playing = false;
    if (world_is_over(replay_world(playback->replay)))
        toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "viewer.too-late"));
    else
        question_open(ui, "take-over", take_over_honestly, NULL, 0);
}

void viewer_come_to_top(Ui *ui) {
    while (screen_top(ui) != screen_root(ui)) screen_close(ui, screen_top(ui));
}

static void go_to_turn(Ui *ui, int32_t turn) {
    Playback *playback = viewer_playback(ui);
    viewer_come_to_top(ui);
    playback_seek(ui, playback, replay_position_of_turn(playback->replay, turn));
}

void viewer_dial_turn(Ui *ui, const char *title, int32_t position, void (*take)(Ui *ui, int32_t turn)) {
    Playback *playback = viewer_playback(ui);
    const ReplayStatus *status = replay_status(playback->replay);
    playback->playing = false;
    dial_open(
        ui, (DialDesc){title, replay_turn_at(playback->replay, position), status->first_turn, status->last_turn, take});
}

void viewer_ask_for_turn(Ui *ui) {
    viewer_dial_turn(ui, "viewer.dial", playback_position(viewer_playback(ui)), go_to_turn);
}

static void add_switch(Ui *ui, Menu *menu, int32_t id, const char *label, const char *detail, bool on) {
    menu_add(menu, (MenuRow){label, ui_text(&ui->kit, on ? "viewer.on" : "viewer.off"), detail, .adjustable = true,
                             .id = id});
}

static void add_entry(Ui *ui, Screen *screen, const char *id, RowAction action) {
    screen_add_action(screen,
                      (MenuRow){.label = ui_text_in(&ui->kit, "viewer", id),
                                .detail = ui_with_controls(&ui->kit, ui_text_in(&ui->kit, "viewer.about", id))},
                      action);
}

static void build(Ui *ui, Screen *screen) {
    Menu *menu = &screen->menu;
    const Lens *lens = &viewer_playback(ui)->lens;
    add_entry(ui, screen, "resume", viewer_come_to_top);
    add_entry(ui, screen, "search", search_screen_open);
    add_entry(ui, screen, "dial", viewer_ask_for_turn);
    add_entry(ui, screen, "range", range_screen_open);
    add_entry(ui, screen, "take-over", viewer_offer_take_over);
    add_switch(ui, menu, ROW_SEE_ALL, ui_text(&ui->kit, "lens.see-all"), ui_text(&ui->kit, "lens.about.see-all"),
               lens->see_all);
    for (int32_t i = 0; i < LENS_OVERLAY_COUNT; i++)
        add_switch(ui, menu, i, lens_name(&ui->kit, i), lens_legend(&ui->kit, i), lens->overlays & lens_overlay(i));
    add_entry(ui, screen, "report", report_make_from_menu);
    add_entry(ui, screen, "leave", viewer_close);
    prompt_add_select_and_back(&ui->kit);
}

static void flip_switch(Ui *ui, const void *data) {
    int32_t id = *(const int32_t *)data;
    Lens *lens = &viewer_playback(ui)->lens;
    if (id == ROW_SEE_ALL)
        lens->see_all = !lens->see_all;
    else
        lens->overlays ^= lens_overlay(id);
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)screen;
    (void)step;
    credit_ask_to_look(ui, run_watched(ui), flip_switch, &row->id, sizeof row->id);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_page(&ui->kit, &screen->menu, list, WIDTH, ui_text(&ui->kit, "viewer.title"));
}

static const ScreenType VIEWER_MENU = {.name = "viewer-menu", .build = build, .choose = choose, .draw = draw};

void viewer_menu_open(Ui *ui) {
    screen_open(ui, &VIEWER_MENU);
}
