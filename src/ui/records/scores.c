/* The score tables: one for each mode, and one for the daily run. Choosing a row plays its seed again. */
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/kit/tabs.h"
#include "ui/records/records.h"
#include "ui/records/score_words.h"

static const Vec2 SIZE = {860, 620};
static const float HEAD_HEIGHT = 28, PORTRAIT_AT = 52;

enum { MOST_SHOWN = 100 };

typedef enum Column { PLACE, RESULT, TURNS, LEVEL, KILLS, DIFFICULTY, DATE, COLUMN_COUNT } Column;

static const struct {
    const char *id;
    float share; /* of the row's width */
    TextAlign align;
} COLUMNS[COLUMN_COUNT] = {
    {"place", 0.11f, TEXT_LEFT},  {"result", 0.18f, TEXT_LEFT}, {"turns", 0.11f, TEXT_RIGHT},
    {"level", 0.11f, TEXT_RIGHT}, {"kills", 0.12f, TEXT_RIGHT}, {"difficulty", 0.19f, TEXT_RIGHT},
    {"date", 0.18f, TEXT_RIGHT},
};

typedef struct ScoreTable {
    const char *id; /* as in Score */
    const ModeDef *mode;
} ScoreTable;

/* All but the current tab is worked out afresh by `build`. */
typedef struct Scores {
    Tabs tabs;
    ScoreTable *tables; /* growable: one for each tab */
    const Score *best[MOST_SHOWN];
} Scores;

static const ModeDef *current_mode(const Scores *scores) {
    return scores->tables[scores->tabs.current].mode;
}

/* An unlisted mode has a tab once it has a score. */
static void find_tables(const Ui *ui, Scores *scores) {
    const Defs *defs = ui->library.defs;
    arrclear(scores->tables);
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_MODE); ref++) {
        const ModeDef *mode = defs_mode(defs, ref);
        if (mode_is_listed(mode) || (mode_is_playable(mode) && profile_count_scores(&ui->profile, mode->head.id)))
            arrput(scores->tables, ((ScoreTable){mode->head.id, mode}));
    }
    if (modes_daily(ui)) arrput(scores->tables, ((ScoreTable){DAILY_RUN, modes_daily(ui)}));
}

static void label_tabs(Ui *ui, Scores *scores) {
    Tabs *tabs = &scores->tabs;
    tabs->count = arrcount(scores->tables);
    if (tabs->current >= tabs->count) tabs->current = 0;
    tabs->labels = ARENA_NEW(&ui->kit.scratch, const char *, tabs->count);
    for (int32_t i = 0; i < tabs->count; i++) {
        const char *text = ui_find_text(&ui->kit, "scores.tab", scores->tables[i].id);
        tabs->labels[i] = text ? text : ui_translated(&ui->kit, scores->tables[i].mode->head.name);
    }
}

static bool is_modded(const Ui *ui, const Score *score) {
    return profile_run_is(&ui->profile, score->id, RUN_MODDED);
}

static void build(Ui *ui, Screen *screen) {
    Scores *scores = screen->state;
    find_tables(ui, scores);
    label_tabs(ui, scores);
    int32_t count = 0;
    if (scores->tabs.count) {
        ScoreTable table = scores->tables[scores->tabs.current];
        count = profile_best(&ui->profile, table.id, table.mode->ranking, scores->best, MOST_SHOWN);
    }
    for (int32_t i = 0; i < count; i++)
        menu_add(&screen->menu, (MenuRow){.label = "", .detail = score_story(ui, scores->best[i]), .id = i});
    if (count) prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "scores.again"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return screen_turn_tabs(ui, screen, &((Scores *)screen->state)->tabs, tabs_sideways(*event));
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const Scores *scores = screen->state;
    game_offer_start(ui, setup_like_score(scores->best[row->id], current_mode(scores)->head.id));
}

static void draw_columns(DrawList *list, Box row, TextStyle style, const char *const *texts) {
    row = box_centred_in(row, row.width - 3 * GAP, row.height);
    float width = row.width;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        Box box = box_cut_left(&row, width * COLUMNS[column].share);
        style.align = COLUMNS[column].align;
        label_draw(list, box_centred_in(box, box.width - GAP / 2.0f, box.height), style, texts[column]);
    }
}

static void draw_score(Ui *ui, DrawList *list, Box row, const Scores *scores, int32_t index) {
    const Score *score = scores->best[index];
    const char *texts[COLUMN_COUNT] = {
        [PLACE] = ui_number(&ui->kit, index + 1),
        [RESULT] = score_result(ui, score),
        [TURNS] = ui_number(&ui->kit, score->turns),
        [LEVEL] = ui_number(&ui->kit, score->level),
        [KILLS] = ui_number(&ui->kit, score->kills),
        [DIFFICULTY] = score->rung ? UI_FILL(&ui->kit, "new-run.rung-number", {"rung", .number = score->rung})
                                   : modes_name_by_id(ui, TABLE_DIFFICULTY, score->difficulty),
        [DATE] = score_date(&ui->kit, score)};
    if (is_modded(ui, score))
        texts[DIFFICULTY] = UI_FILL(&ui->kit, "scores.modded", {"text", .text = texts[DIFFICULTY]});
    icon_draw(list, box_inset((Box){row.x + PORTRAIT_AT, row.y, row.height, row.height}, 3),
              modes_score_portrait(ui, score));
    draw_columns(list, row, style_text(SIZE_TEXT - 1, score->won ? PAINT_GOLD : PAINT_CREAM), texts);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    Scores *scores = screen->state;
    Box room = tabs_draw_page(&ui->kit, &scores->tabs, list, SIZE, ui_text(&ui->kit, "scores.title"));
    if (!arrcount(menu->rows)) {
        Box middle = box_centred_in(room, room.width, 130);
        if (scores->tabs.count) icon_draw(list, box_cut_top(&middle, 96), current_mode(scores)->knight.sprite);
        label_draw(list, middle, centred(style_prose(SIZE_TEXT, PAINT_MUTED)), ui_text(&ui->kit, "scores.none"));
        return;
    }
    Box head = box_cut_top(&room, HEAD_HEIGHT);
    menu_draw_with_detail(&ui->kit, menu, list, room);
    const char *headings[COLUMN_COUNT];
    for (Column column = 0; column < COLUMN_COUNT; column++)
        headings[column] = ui_text_in(&ui->kit, "scores.column", COLUMNS[column].id);
    head.width = menu_row_box(menu, menu->first).width;
    draw_columns(list, head, style_text(SIZE_SMALL, PAINT_BRASS), headings);
    for (int32_t i = menu->first; i < menu->first + menu->shown; i++)
        draw_score(ui, list, menu_row_box(menu, i), scores, i);
}

static void close_scores(Ui *ui, Screen *screen) {
    (void)ui;
    arrfree(((Scores *)screen->state)->tables);
}

static const ScreenType SCORES = {.name = "scores",
                                  .state_size = sizeof(Scores),
                                  .build = build,
                                  .handle = handle,
                                  .choose = choose,
                                  .draw = draw,
                                  .close = close_scores};

void scores_open(Ui *ui) {
    profile_refresh(&ui->profile);
    screen_open(ui, &SCORES);
}
