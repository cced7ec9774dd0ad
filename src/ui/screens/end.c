/* The end of a game: its results, on three tabs, and what to do next. */
#include "defs/playable.h"
#include "sim/query/query.h"
#include "ui/game/daily.h"
#include "ui/game/game.h"
#include "ui/hud/badges.h"
#include "ui/hud/ending.h"
#include "ui/menus/menus.h"
#include "ui/puzzle/puzzle.h"
#include "ui/records/charts.h"
#include "ui/screens/outcome.h"
#include "ui/screens/screens.h"
#include "ui/viewer/viewer.h"

static const Vec2 SIZE = {1100, 600};
static const float HEAD_HEIGHT = 88, LOW_HEAD_HEIGHT = 74, BUILD_HEIGHT = 44, MENU_SHARE = 0.27f;

/* With less room than this the head is lower, and the build is left out. */
static const float ROOMY_HEIGHT = 440;

/* For this long a press is ignored, since the player may still be tapping. */
static const float REVEAL_SECONDS = 0.7f;

typedef enum EndTab { TAB_SUMMARY, TAB_DAMAGE, TAB_CURVE } EndTab;
static const char *const TABS[] = {[TAB_SUMMARY] = "summary", [TAB_DAMAGE] = "damage", [TAB_CURVE] = "curve"};

typedef struct End {
    Tabs tabs;
    Ledger ledger;
} End;

/* A copy, since starting a game closes the old one. */
static const char *id_of(Ui *ui, TableId table, Ref ref) {
    return ref ? arena_text(&ui->kit.scratch, defs_head(game_world(&ui->game)->defs, table, ref)->id) : NULL;
}

static GameStart start_like_this(Ui *ui) {
    const Setup *setup = &game_world(&ui->game)->setup;
    return (GameStart){.mode = id_of(ui, TABLE_MODE, setup->mode),
                       .hero = id_of(ui, TABLE_HERO, setup->hero),
                       .rung = setup->rung,
                       .skip_intro = true};
}

static void retry_scenario(Ui *ui) {
    game_offer_start(
        ui, (GameStart){.scenario_path = ui->game.scenario_path, .lesson = ui->game.lesson, .skip_intro = true});
}

/* The run may have opened a hero or a rung, so it asks. */
static void play_again(Ui *ui) {
    GameStart start = start_like_this(ui);
    Ref mode = mode_find_playable(ui->library.defs, start.mode);
    if (mode && start.hero)
        new_run_offer(ui, defs_mode(ui->library.defs, mode), NULL);
    else
        game_offer_start(ui, start);
}

static void play_same_seed(Ui *ui) {
    GameStart start = start_like_this(ui);
    start.twist = id_of(ui, TABLE_TWIST, game_world(&ui->game)->setup.twist);
    start.has_seed = true;
    start.seed = session_info(ui->game.session)->seed;
    start.like_run = session_info(ui->game.session)->id;
    game_offer_start(ui, start);
}

static const Score *daily_score(const Ui *ui) {
    return profile_find_score(&ui->profile, DAILY_RUN, session_info(ui->game.session)->id);
}

static void copy_daily(Ui *ui) {
    daily_copy(ui, daily_score(ui));
}

static void watch(Ui *ui) {
    viewer_watch(ui, arena_text(&ui->kit.scratch, session_replay_path(ui->game.session)));
}

static void add_row(Ui *ui, Screen *screen, const char *key, RowAction action) {
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, key)}, action);
}

static void build(Ui *ui, Screen *screen) {
    const Game *game = &ui->game;
    tabs_label(&ui->kit, &((End *)screen->state)->tabs, "results.tab", TABS, COUNT_OF(TABS));
    if (daily_score(ui)) add_row(ui, screen, "daily.copy", copy_daily);
    if (game->scenario_path) {
        add_row(ui, screen, "end.retry", retry_scenario);
    } else if (floor_def(game_world(game)) && !game_world(game)->defs->scenario) {
        add_row(ui, screen, "end.again", play_again);
        add_row(ui, screen, "end.same-seed", play_same_seed);
    }
    if (game->lesson) add_row(ui, screen, "pause.skip-lesson", game_next_lesson);
    if (puzzle_can_be_offered(ui)) add_row(ui, screen, "puzzle.title", puzzle_offer_open);
    if (session_replay_path(game->session)) add_row(ui, screen, "end.watch", watch);
    add_row(ui, screen, "history.title", history_open);
    add_row(ui, screen, "pause.leave", title_open);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    bool revealing = screen->age < REVEAL_SECONDS, cancels = event_is_press(event, INPUT_CANCEL);
    if (revealing && (event->kind == INPUT_PRESSED || event_is_click(event))) screen->age = REVEAL_SECONDS;
    if (cancels && !revealing) screen->menu.selected = arrcount(screen->menu.rows) - 1;
    InputEvent sideways = tabs_sideways(*event);
    return revealing || cancels || tabs_handle(&ui->kit, &((End *)screen->state)->tabs, &sideways);
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    End *end = screen->state;
    bool is_working = end->tabs.current != TAB_SUMMARY && ledger_work(&end->ledger, seconds);
    return is_working || screen->age - seconds < REVEAL_SECONDS;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const World *world = game_world(&ui->game);
    End *end = screen->state;
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y, NULL);
    bool is_roomy = room.height >= ROOMY_HEIGHT;
    outcome_draw_head(ui, list, world, box_cut_top(&room, is_roomy ? HEAD_HEIGHT : LOW_HEAD_HEIGHT));
    rule_draw(list, box_cut_top(&room, is_roomy ? PADDING : GAP));
    if (is_roomy && arrcount(world->knight.gifts)) {
        badges_draw_build(list, world, box_cut_bottom(&room, BUILD_HEIGHT));
        room.height -= GAP;
    }
    menu_draw(&ui->kit, &screen->menu, list, box_cut_right(&room, room.width * MENU_SHARE));
    room.width -= PADDING;
    tabs_draw(&ui->kit, &end->tabs, list, &room);
    switch ((EndTab)end->tabs.current) {
    case TAB_SUMMARY: outcome_draw_summary(ui, list, world, room); break;
    case TAB_DAMAGE: charts_draw_damage(&ui->kit, list, room, &end->ledger, world); break;
    case TAB_CURVE: charts_draw_curve(&ui->kit, list, room, &end->ledger); break;
    }
}

static void close_end(Ui *ui, Screen *screen) {
    (void)ui;
    ledger_close(&((End *)screen->state)->ledger);
}

static const ScreenType END = {.name = "end",
                               .state_size = sizeof(End),
                               .build = build,
                               .handle = handle,
                               .update = update,
                               .draw = draw,
                               .close = close_end};

static void show_results(Ui *ui) {
    Screen *screen = screen_open(ui, &END);
    screen->menu.centred = true;
    ((End *)screen->state)->ledger = ledger_open(session_replay_path(ui->game.session));
}

void end_open(Ui *ui) {
    if (ending_of(game_world(&ui->game)->phase) != ENDING_WON) {
        show_results(ui);
        return;
    }
    if (!ui->game.lesson) kit_sound(&ui->kit, "victory");
    finale_open(ui, ui->game.lesson ? game_next_lesson : show_results);
}
