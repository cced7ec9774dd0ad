/* The score tables. Choosing a row plays its seed again. */
#include "platform/host.h"
#include "ui/game/game.h"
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

static const Score *table_of(const Ui *ui, const Screen *screen) {
    return ui->profile.scores[((const Tabs *)screen->state)->current];
}

/* The id serves if the mod that defined it is gone. */
static const char *name_in(const Ui *ui, TableId table, const char *id, const char *otherwise) {
    Ref ref = defs_find(ui->library.defs, table, id);
    return ref ? defs_head(ui->library.defs, table, ref)->name : otherwise;
}

static const char *describe(Ui *ui, const Score *score) {
    const char *id = score->killer, *killer = name_in(ui, TABLE_ENEMY, id, name_in(ui, TABLE_HAZARD, id, id));
    const char *seed = ui_seed(&ui->kit, score->seed);
    return UI_FILL(&ui->kit, *killer && !score->won ? "scores.slain" : "scores.seed", {"killer", .text = killer},
                   {"seed", .text = seed});
}

static void build(Ui *ui, Screen *screen) {
    const Score *scores = table_of(ui, screen);
    for (int32_t i = 0; i < int_min(arrcount(scores), MOST_SHOWN); i++)
        menu_add(&screen->menu, (MenuRow){.label = "", .detail = describe(ui, &scores[i]), .id = i});
    if (arrcount(scores)) prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "scores.again"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    return screen_turn_tabs(ui, screen, screen->state, tabs_sideways(*event));
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const Score *score = &table_of(ui, screen)[row->id];
    game_offer_start(ui,
                     (GameStart){score->table == SCORES_LINE ? "line" : "run", .has_seed = true, .seed = score->seed});
}

static const char *result_text(Ui *ui, const Score *score) {
    if (score->won) return ui_text(&ui->kit, "scores.won");
    return UI_FILL(&ui->kit, score->table == SCORES_LINE ? "scores.wave" : "scores.floor",
                   {"wave", .number = score->wave}, {"floor", .number = score->floor});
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

static void draw_score(Ui *ui, DrawList *list, Box row, const Score *score, int32_t place) {
    const char *texts[COLUMN_COUNT] = {[PLACE] = ui_number(&ui->kit, place),
                                       [RESULT] = result_text(ui, score),
                                       [TURNS] = ui_number(&ui->kit, score->turns),
                                       [LEVEL] = ui_number(&ui->kit, score->level),
                                       [KILLS] = ui_number(&ui->kit, score->kills),
                                       [DIFFICULTY] =
                                           name_in(ui, TABLE_DIFFICULTY, score->difficulty, score->difficulty),
                                       [DATE] = date_text(ui, score->started)};
    draw_columns(list, row, style_text(SIZE_TEXT - 1, score->won ? PAINT_GOLD : PAINT_CREAM), texts);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    Box room = tabs_draw_page(&ui->kit, screen->state, list, SIZE, ui_text(&ui->kit, "scores.title"));
    if (!arrcount(menu->rows)) {
        Box middle = box_centred_in(room, room.width, 130);
        icon_draw(list, box_cut_top(&middle, 96), "knight");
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
        draw_score(ui, list, menu_row_box(menu, i), &table_of(ui, screen)[i], i + 1);
}

static const ScreenType SCORES = {
    .name = "scores", .state_size = sizeof(Tabs), .build = build, .handle = handle, .choose = choose, .draw = draw};

void scores_open(Ui *ui) {
    /* Another copy of the game may have added some. Any damage was told of at the start. */
    Diagnostics ignored = {0};
    if (ui->profile.path) profile_load(&ui->profile, ui->profile.path, &ignored);
    diagnostics_free(&ignored);
    *(Tabs *)screen_open(ui, &SCORES)->state = (Tabs){"scores.tab", SCORE_TABLE_NAMES, .count = SCORE_TABLE_COUNT};
}
