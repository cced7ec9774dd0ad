/* The score tables: one for each mode, and one for the daily run. Choosing a row plays its seed again. */
#include "platform/host.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/hud/names.h"
#include "ui/kit/tabs.h"
#include "ui/menus/menus.h"

static const Vec2 SIZE = {860, 620};
static const float HEAD_HEIGHT = 28;

enum { MOST_SHOWN = 100 };

typedef enum Column { PLACE, RESULT, TURNS, LEVEL, KILLS, DIFFICULTY, DATE, COLUMN_COUNT } Column;

static const struct {
    const char *id;
    float share; /* of the row's width */
    TextAlign align;
} COLUMNS[COLUMN_COUNT] = {
    {"place", 0.07f, TEXT_LEFT},  {"result", 0.22f, TEXT_LEFT}, {"turns", 0.11f, TEXT_RIGHT},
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
        tabs->labels[i] = text ? text : scores->tables[i].mode->head.name;
    }
}

/* The id serves if the mod that defined it is gone. */
static const char *difficulty_of(const Ui *ui, const Score *score) {
    Ref ref = defs_find(ui->library.defs, TABLE_DIFFICULTY, score->difficulty);
    return ref ? defs_head(ui->library.defs, TABLE_DIFFICULTY, ref)->name : score->difficulty;
}

static bool is_modded(const Ui *ui, const Score *score) {
    return profile_run_is(&ui->profile, score->id, RUN_MODDED);
}

static const char *describe(Ui *ui, const Score *score) {
    const char *killer = names_cause_by_id(ui->library.defs, score->killer);
    const char *seed = ui_seed(&ui->kit, score->seed);
    const char *text =
        UI_FILL(&ui->kit, *killer ? "scores.slain" : "scores.seed", {"killer", .text = killer}, {"seed", .text = seed});
    return is_modded(ui, score) ? UI_FILL(&ui->kit, "scores.with-mods", {"text", .text = text}) : text;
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
        menu_add(&screen->menu, (MenuRow){.label = "", .detail = describe(ui, scores->best[i]), .id = i});
    if (count) prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "scores.again"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return screen_turn_tabs(ui, screen, &((Scores *)screen->state)->tabs, tabs_sideways(*event));
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const Scores *scores = screen->state;
    game_offer_start(
        ui, (GameStart){.mode = current_mode(scores)->head.id, .has_seed = true, .seed = scores->best[row->id]->seed});
}

static const char *result_text(Ui *ui, const Score *score, Ranking ranking) {
    if (score->won)
        return UI_FILL(&ui->kit, ranking != RANKING_DEPTH ? "scores.held" : "scores.won",
                       {"wave", .number = score->wave});
    return UI_FILL(&ui->kit, ranking != RANKING_DEPTH ? "scores.wave" : "scores.floor", {"wave", .number = score->wave},
                   {"floor", .number = score->floor});
}

static const char *date_text(Ui *ui, int64_t time) {
    UtcDate date = host_utc_date(time);
    return UI_FILL(&ui->kit, "scores.date", {"year", .number = date.year},
                   {"month", .text = arena_format(&ui->kit.scratch, "%02d", date.month)},
                   {"day", .text = arena_format(&ui->kit.scratch, "%02d", date.day)});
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
        [PLACE] = ui_number(&ui->kit, index + 1),    [RESULT] = result_text(ui, score, current_mode(scores)->ranking),
        [TURNS] = ui_number(&ui->kit, score->turns), [LEVEL] = ui_number(&ui->kit, score->level),
        [KILLS] = ui_number(&ui->kit, score->kills), [DIFFICULTY] = difficulty_of(ui, score),
        [DATE] = date_text(ui, score->started)};
    if (is_modded(ui, score))
        texts[DIFFICULTY] = UI_FILL(&ui->kit, "scores.modded", {"text", .text = texts[DIFFICULTY]});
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
