/* The history of runs, newest first. One whose recording is still kept opens its charts. */
#include <stdlib.h>

#include "record/live/store.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/hud/speech.h"
#include "ui/records/records.h"
#include "ui/records/score_words.h"

static const Vec2 SIZE = {940, 560};
static const float LIST_SHARE = 0.42f, PORTRAIT = 84, FACT_HEIGHT = 28, ICON = 40;

enum { MOST_SHOWN = 500 };

typedef struct PastRuns {
    Score *scores;         /* growable copies, whose text is the profile's */
    StoredRun *recordings; /* growable */
    Arena arena;
} PastRuns;

static const Score *selected_score(const Screen *screen) {
    const MenuRow *row = menu_selected(&screen->menu);
    return row ? &((const PastRuns *)screen->state)->scores[row->id] : NULL;
}

/* NULL if it has been pruned. */
static const char *recording_of(const PastRuns *runs, const Score *score) {
    for (int32_t i = 0; i < arrcount(runs->recordings); i++)
        if (runs->recordings[i].state == FILE_GOOD && runs->recordings[i].summary.info.id == score->id)
            return runs->recordings[i].path;
    return NULL;
}

static void build(Ui *ui, Screen *screen) {
    const PastRuns *runs = screen->state;
    for (int32_t i = 0; i < int_min(arrcount(runs->scores), MOST_SHOWN); i++) {
        const Score *score = &runs->scores[i];
        menu_add(&screen->menu, (MenuRow){.label = score_result(ui, score),
                                          .value = score_date(&ui->kit, score),
                                          .icon = modes_score_portrait(ui, score),
                                          .colour = score->won ? PAINT_GOLD : (Rgba){0},
                                          .id = i});
    }
    const Score *score = selected_score(screen);
    if (score && recording_of(runs, score)) prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "results.title"));
    if (score && score_mode(ui, score)) prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, "scores.again"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    const Score *score = selected_score(screen);
    if (!event_is_press(event, INPUT_ALTERNATE) || !score || !score_mode(ui, score)) return false;
    game_offer_start(ui, setup_like_score(score, score_mode(ui, score)->head.id));
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const PastRuns *runs = screen->state;
    const char *path = recording_of(runs, &runs->scores[row->id]);
    if (path)
        results_open(ui, path);
    else
        toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, "past-runs.pruned"));
}

static void draw_build(const Defs *defs, DrawList *list, Box row, const Score *score) {
    Ref *gifts = score_refs(score->gifts, defs, TABLE_GIFT);
    float side = float_min(ICON, row.width / (float)int_max(arrcount(gifts), 1));
    for (int32_t i = 0; i < arrcount(gifts); i++)
        icon_draw(list, box_inset(box_cut_left(&row, side), 1), defs_head(defs, TABLE_GIFT, gifts[i])->sprite);
    arrfree(gifts);
}

static void draw_page(Ui *ui, DrawList *list, Box room, const Score *score) {
    Kit *kit = &ui->kit;
    const ModeDef *mode = score_mode(ui, score);
    const char *table = ui_find_text(kit, "past-runs.table", score->table);
    if (!table) table = mode ? ui_translated(kit, mode->head.name) : score->table;
    Box head = box_cut_top(&room, PORTRAIT);
    speech_draw_portrait(list, box_cut_left(&head, PORTRAIT), modes_score_portrait(ui, score));
    box_cut_left(&head, PADDING);
    label_draw(list, box_cut_top(&head, 48), style_title(SIZE_TITLE), score_result(ui, score));
    label_draw(list, head, style_text(SIZE_TEXT, PAINT_CREAM), table);
    box_cut_top(&room, GAP);
    draw_build(ui->library.defs, list, box_cut_top(&room, ICON), score);
    box_cut_top(&room, GAP);
    const struct {
        const char *key;
        int32_t value;
    } facts[] = {{"end.turns", score->turns}, {"end.level", score->level}, {"end.kills", score->kills}};
    for (int32_t i = 0; i < COUNT_OF(facts); i++)
        fact_draw(list, box_cut_top(&room, FACT_HEIGHT), SIZE_TEXT, ui_text(kit, facts[i].key),
                  ui_number(kit, facts[i].value), PAINT_CREAM);
    box_cut_top(&room, GAP);
    passage_draw(list, room, style_prose(SIZE_TEXT - 1, PAINT_MUTED), score_story(ui, score));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y, ui_text(&ui->kit, "past-runs.title"));
    if (!selected_score(screen)) {
        label_draw(list, room, centred(style_prose(SIZE_TEXT, PAINT_MUTED)), ui_text(&ui->kit, "scores.none"));
        return;
    }
    menu_draw(&ui->kit, &screen->menu, list, box_cut_left(&room, room.width * LIST_SHARE));
    box_cut_left(&room, PADDING + GAP);
    draw_page(ui, list, room, selected_score(screen));
}

static void close_past_runs(Ui *ui, Screen *screen) {
    (void)ui;
    PastRuns *runs = screen->state;
    arrfree(runs->scores);
    arrfree(runs->recordings);
    arena_free(&runs->arena);
}

static const ScreenType PAST_RUNS = {.name = "past-runs",
                                     .state_size = sizeof(PastRuns),
                                     .build = build,
                                     .handle = handle,
                                     .choose = choose,
                                     .draw = draw,
                                     .close = close_past_runs};

static int newest_first(const void *a, const void *b) {
    int64_t first = ((const Score *)a)->started, second = ((const Score *)b)->started;
    return (first < second) - (first > second);
}

void past_runs_open(Ui *ui) {
    profile_refresh(&ui->profile);
    Screen *screen = screen_open(ui, &PAST_RUNS);
    PastRuns *runs = screen->state;
    screen->menu.row_height = 44;
    for (int32_t i = arrcount(ui->profile.scores) - 1; i >= 0; i--) arrput(runs->scores, ui->profile.scores[i]);
    if (runs->scores) qsort(runs->scores, arrlenu(runs->scores), sizeof *runs->scores, newest_first);
    if (ui->library.user_folder) runs->recordings = store_list(&runs->arena, ui->library.user_folder);
}
