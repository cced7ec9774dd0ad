/* The search for a way out, a little each frame, and then the offer. */
#include "ui/playback/survey.h"
#include "ui/puzzle/puzzle.h"
#include "ui/shell/notice.h"

/* The player is waiting for this, so it gets twice the time of work in the background. */
static const float HASTE = 2, LEAST_SECONDS = 0.005f, MOST_SECONDS = 0.05f;

typedef struct Offer {
    Puzzle puzzle;
    Escape *escape; /* NULL once it is done */
} Offer;

bool puzzle_can_be_offered(const Ui *ui) {
    const World *world = game_world(&ui->game);
    return world->phase == PHASE_DEAD && session_replay_path(ui->game.session) && !ui->game.lesson;
}

static Puzzle *puzzle_of(Ui *ui) {
    return &((Offer *)screen_top(ui)->state)->puzzle;
}

static void try_it(Ui *ui) {
    puzzle_try(ui, puzzle_of(ui));
}

static void show_answer(Ui *ui) {
    puzzle_show_answer(ui, puzzle_of(ui));
}

static void go_back(Ui *ui) {
    screen_close(ui, screen_top(ui));
}

static void build(Ui *ui, Screen *screen) {
    const Offer *offer = screen->state;
    if (offer->escape) {
        prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.cancel"));
        return;
    }
    if (offer->puzzle.way.commands) {
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "puzzle.try")}, try_it);
        screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "puzzle.answer")}, show_answer);
    }
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "prompt.back")}, go_back);
    prompt_add_select_and_back(&ui->kit);
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    Offer *offer = screen->state;
    if (!offer->escape) return false;
    float work = HASTE * background_work_for(float_clamp(seconds, LEAST_SECONDS, MOST_SECONDS));
    while (escape_step(offer->escape)) {
        work -= background_work_of_step(replay_world(offer->puzzle.replay));
        if (work < 0) return true;
    }
    WayOut *found = escape_way_out(offer->escape);
    offer->puzzle.way = *found;
    found->commands = NULL;
    escape_free(offer->escape);
    offer->escape = NULL;
    return true;
}

static const char *news_of(Kit *kit, const Offer *offer) {
    const WayOut *way = &offer->puzzle.way;
    if (offer->escape)
        return UI_FILL(
            kit, "puzzle.looking",
            {"when", .text = ui_count(kit, "puzzle.before", int_max(escape_way_out(offer->escape)->turns_back, 1))});
    if (!way->commands) return ui_count(kit, "puzzle.none", way->turns_back);
    return UI_FILL(kit, "puzzle.found", {"when", .text = ui_count(kit, "puzzle.before", way->turns_back)},
                   {"turns", .number = way->turns_back + ESCAPE_TURNS_TO_OUTLIVE});
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    puzzle_draw_page(ui, screen, list, ui_text(&ui->kit, "puzzle.title"), news_of(&ui->kit, screen->state));
}

static void close_offer(Ui *ui, Screen *screen) {
    (void)ui;
    Offer *offer = screen->state;
    escape_free(offer->escape);
    arrfree(offer->puzzle.way.commands);
    replay_close(offer->puzzle.replay);
}

static const ScreenType OFFER = {.name = "puzzle-offer",
                                 .state_size = sizeof(Offer),
                                 .build = build,
                                 .update = update,
                                 .draw = draw,
                                 .close = close_offer};

void puzzle_offer_open(Ui *ui) {
    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(session_replay_path(ui->game.session), &diagnostics);
    if (replay)
        *(Offer *)screen_open(ui, &OFFER)->state = (Offer){.puzzle.replay = replay, .escape = escape_start(replay)};
    else
        notice_open_errors(ui, "viewer.cannot-open", &diagnostics);
    diagnostics_free(&diagnostics);
}
