/* The pause menu. Time stands still anyway: this is the way to everything that is not a move. */
#include "ui/inspector/inspector.h"
#include "ui/screens/menus.h"

static const float WIDTH = 400;

static void resume(Ui *ui) {
    screen_close(ui, screen_top(ui));
}

static void inspect(Ui *ui) {
    resume(ui);
    inspector_open_live(ui);
}

static void quit(Ui *ui) {
    ui->quitting = true;
}

static void build(Ui *ui, Screen *screen) {
    Menu *menu = &screen->menu;
    bool saved = session_is_saved(ui->game.session);
    menu_add(menu, (MenuRow){.label = ui_text(ui, "pause.resume"), .choose = resume});
    menu_add(menu, (MenuRow){.label = ui_text(ui, "gifts.title"),
                             .choose = gifts_open,
                             .disabled = !arrcount(game_world(&ui->game)->knight.gifts)});
    menu_add(menu, (MenuRow){.label = ui_text(ui, "map.title"), .choose = map_open});
    menu_add(menu, (MenuRow){.label = ui_text(ui, "history.title"), .choose = history_open});
    menu_add(menu, (MenuRow){.label = ui_text(ui, "pause.inspect"), .choose = inspect});
    if (ui->game.lesson)
        menu_add(menu, (MenuRow){.label = ui_text(ui, "pause.skip-lesson"), .choose = game_next_lesson});

    menu_add(menu, (MenuRow){.label = ui_text(ui, "pause.settings"), .choose = settings_open});
    menu_add(menu, (MenuRow){.label = ui_text(ui, "pause.bestiary"), .choose = bestiary_open});
    menu_add(menu, (MenuRow){.label = ui_text(ui, "pause.help"), .choose = help_toggle});
    menu_add(menu,
             (MenuRow){.label = ui_text(ui, saved ? "pause.save-and-leave" : "pause.leave"), .choose = title_open});
    menu_add(menu, (MenuRow){.label = ui_text(ui, saved ? "pause.save-and-quit" : "pause.quit"), .choose = quit});
    prompt_add_select_and_back(ui);
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_toggles(event, INPUT_PAUSE)) return false;
    screen_close(ui, screen);
    return true;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    menu_draw_page(ui, &screen->menu, list, WIDTH, ui_text(ui, "pause.title"));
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
