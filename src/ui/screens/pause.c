/* The pause menu. Time stands still anyway: this is the way to everything that is not a move. */
#include "platform/port/port.h"
#include "ui/game/game.h"
#include "ui/hud/road_chart.h"
#include "ui/inspector/inspector.h"
#include "ui/menus/menus.h"
#include "ui/puzzle/puzzle.h"
#include "ui/screens/screens.h"
#include "ui/shell/question.h"
#include "ui/viewer/report.h"

static const float WIDTH = 400;

static void resume(Ui *ui) {
    screen_close(ui, screen_top(ui));
}

static void inspect(Ui *ui) {
    resume(ui);
    inspector_open_live(ui);
}

static void go(Ui *ui, const void *quitting) {
    if (*(const bool *)quitting)
        ui->quitting = true;
    else
        title_open(ui);
}

/* A run that has no save, as in a second copy of the game, ends when it is left. */
static void offer_to_go(Ui *ui, bool quitting) {
    const Session *session = ui->game.session;
    if (session_is_saved(session) || session_info(session)->unscored || world_is_over(session_world(session)))
        go(ui, &quitting);
    else
        question_open_wary(ui, "leave-unsaved", go, &quitting, sizeof quitting);
}

static void leave(Ui *ui) {
    offer_to_go(ui, false);
}

static void quit(Ui *ui) {
    offer_to_go(ui, true);
}

static void build(Ui *ui, Screen *screen) {
    bool saved = session_is_saved(ui->game.session);
    const Knight *knight = &game_world(&ui->game)->knight;
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.resume")}, resume);
    if (puzzle_is_on(&ui->game))
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "puzzle.title")}, puzzle_menu_open);
    screen_add_action(screen,
                      (MenuRow){.label = ui_text(&ui->kit, "gifts.title"),
                                .disabled = !arrcount(knight->gifts) && !arrcount(knight->relics)},
                      gifts_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "character.title")}, character_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "map.title")}, map_open);
    if (road_chart_applies(game_world(&ui->game)))
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "road.title")}, road_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "history.title")}, history_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.inspect")}, inspect);
    if (ui->game.scenario_path)
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.restart")}, game_restart);
    if (ui->game.lesson)
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.skip-lesson")}, game_next_lesson);

    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.settings")}, settings_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.bestiary")}, bestiary_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "codex.title")}, codex_open);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.help")}, help_toggle);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "viewer.report")}, report_make_from_menu);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, saved ? "pause.save-and-leave" : "pause.leave")},
                      leave);
    if (!port_is_browser())
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, saved ? "pause.save-and-quit" : "pause.quit")},
                          quit);
    prompt_add_select_and_back(&ui->kit);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_toggles(event, INPUT_PAUSE)) return false;
    screen_close(ui, screen);
    return true;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_page(&ui->kit, &screen->menu, list, WIDTH, ui_text(&ui->kit, "pause.title"));
}

static const ScreenType PAUSE = {.name = "pause", .build = build, .handle = handle, .draw = draw};

void pause_open(Ui *ui) {
    screen_open(ui, &PAUSE)->menu.centred = true;
}

bool pause_on_cancel(Ui *ui, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CANCEL) && !event_toggles(event, INPUT_PAUSE)) return false;
    pause_open(ui);
    return true;
}
