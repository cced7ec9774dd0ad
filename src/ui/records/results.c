/* The charts of a past run, from its recording. */
#include "ui/records/charts.h"
#include "ui/records/records.h"

static const Vec2 SIZE = {820, 580};

enum { TAB_DAMAGE, TAB_CURVE };
static const char *const TABS[] = {[TAB_DAMAGE] = "damage", [TAB_CURVE] = "curve"};

typedef struct Results {
    Tabs tabs;
    Ledger ledger;
} Results;

static void build(Ui *ui, Screen *screen) {
    tabs_label(&ui->kit, &((Results *)screen->state)->tabs, "results.tab", TABS, COUNT_OF(TABS));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return screen_turn_tabs(ui, screen, &((Results *)screen->state)->tabs, tabs_sideways(*event));
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    return ledger_work(&((Results *)screen->state)->ledger, seconds);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Results *results = screen->state;
    const Ledger *ledger = &results->ledger;
    Box room = tabs_draw_page(&ui->kit, &results->tabs, list, SIZE, ui_text(&ui->kit, "results.title"));
    if (results->tabs.current == TAB_DAMAGE && ledger->replay)
        charts_draw_damage(&ui->kit, list, room, ledger, replay_world(ledger->replay));
    else
        charts_draw_curve(&ui->kit, list, room, ledger);
}

static void close_results(Ui *ui, Screen *screen) {
    (void)ui;
    ledger_close(&((Results *)screen->state)->ledger);
}

static const ScreenType RESULTS = {.name = "results",
                                   .state_size = sizeof(Results),
                                   .build = build,
                                   .handle = handle,
                                   .update = update,
                                   .draw = draw,
                                   .close = close_results};

void results_open(Ui *ui, const char *replay_path) {
    ((Results *)screen_open(ui, &RESULTS)->state)->ledger = ledger_open(replay_path);
}
