/* A try at the puzzle: starting it, its goal, and its menu. */
#include "ui/puzzle/puzzle.h"

#include "ui/game/game.h"

static const float WIDTH = 560, GOAL_HEIGHT = 34;

void puzzle_try(Ui *ui, Puzzle *puzzle) {
    Puzzle own = *puzzle;
    *puzzle = (Puzzle){0};
    own.answer_played = false;
    /* The last try must let go of its recording first. */
    screen_close_all(ui);
    game_close(ui);
    SessionDesc desc = own.recording ? (SessionDesc){.replay_path = own.recording} : game_session_desc(ui, NULL);
    if (!own.recording && desc.replay_path) own.recording = memory_copy_text(desc.replay_path);
    Diagnostics diagnostics = {0};
    Session *session = session_take_over(own.replay, desc, &diagnostics);
    /* The search has played on from this same state. */
    ENSURE(session);
    diagnostics_free(&diagnostics);
    game_adopt(ui, session);
    ui->game.puzzle = own;
}

bool puzzle_is_decided(const Game *game) {
    return puzzle_is_on(game) &&
           (world_is_over(game_world(game)) || way_out_is_taken(&game->puzzle.way, game_world(game)));
}

static const char *goal_text(Ui *ui) {
    return ui_count(&ui->kit, "puzzle.goal", ui->game.puzzle.way.goal_turn - game_world(&ui->game)->turn);
}

void puzzle_draw_goal(Ui *ui, DrawList *list) {
    if (!puzzle_is_on(&ui->game) || puzzle_is_decided(&ui->game)) return;
    TextStyle style = centred(style_text(SIZE_TEXT, PAINT_GOLD));
    const char *text = goal_text(ui);
    Box row = {ui->kit.body.x, ui->game.hud.place.y + ui->game.hud.place.height + GAP, ui->kit.body.width, GOAL_HEIGHT};
    Box box = box_centred_in(row, fonts_width(list->fonts, style, text) + 2 * PADDING, GOAL_HEIGHT);
    panel_draw(list, box);
    label_draw(list, box, style, text);
}

void puzzle_draw_page(Ui *ui, Screen *screen, DrawList *list, const char *title, const char *text) {
    TextStyle style = centred(style_prose(SIZE_TEXT, PAINT_CREAM));
    float height = fonts_wrapped_height(list->fonts, style, text, WIDTH - 2 * PADDING) + PADDING;
    Box room = page_draw(list, ui->kit.body, WIDTH, PAGE_TRIM + height + menu_height(&screen->menu), title);
    screen->menu.centred = true;
    menu_draw(&ui->kit, &screen->menu, list, box_cut_bottom(&room, menu_height(&screen->menu)));
    passage_draw(list, room, style, text);
}

static void try_again(Ui *ui) {
    puzzle_try(ui, &ui->game.puzzle);
}

static void show_answer(Ui *ui) {
    puzzle_show_answer(ui, &ui->game.puzzle);
}

static void build(Ui *ui, Screen *screen) {
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "puzzle.again")}, try_again);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "puzzle.answer")}, show_answer);
    screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "pause.leave")}, ui->roots->open_title);
    if (puzzle_is_decided(&ui->game))
        prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
    else
        prompt_add_select_and_back(&ui->kit);
}

/* Once it is decided, there is nothing to go back to. */
static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    if (!event_is_press(event, INPUT_CANCEL) || !puzzle_is_decided(&ui->game)) return false;
    screen->menu.selected = arrcount(screen->menu.rows) - 1;
    return true;
}

static const char *verdict_of(const Game *game) {
    if (!way_out_is_taken(&game->puzzle.way, game_world(game))) return "puzzle.fell";
    return game->puzzle.answer_played ? "puzzle.shown" : "puzzle.solved";
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Kit *kit = &ui->kit;
    const char *verdict = verdict_of(&ui->game);
    if (puzzle_is_decided(&ui->game))
        puzzle_draw_page(ui, screen, list, ui_text_in(kit, verdict, "title"), ui_text_in(kit, verdict, "text"));
    else
        puzzle_draw_page(ui, screen, list, ui_text(kit, "puzzle.title"), goal_text(ui));
}

static const ScreenType PUZZLE_MENU = {.name = "puzzle", .build = build, .handle = handle, .draw = draw};

void puzzle_menu_open(Ui *ui) {
    screen_open(ui, &PUZZLE_MENU);
}
