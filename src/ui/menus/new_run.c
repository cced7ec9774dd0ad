/* New run: the hero, the difficulty and the rung of the ladder. All three are remembered. */
#include "ui/game/deeds.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/game/progress.h"
#include "ui/hud/speech.h"
#include "ui/menus/hero_sheet.h"
#include "ui/menus/menus.h"
#include "ui/records/deed_row.h"

static const Vec2 SIZE = {980, 500};
static const float COLUMN_WIDTH = 430, STRIP_HEIGHT = 86;

typedef enum NewRunRow { ROW_START, ROW_HERO, ROW_DIFFICULTY, ROW_RUNG } NewRunRow;

/* It keeps ids, as the content may reload while it is open. */
typedef struct NewRun {
    char mode[SETTINGS_ID_SIZE], hero[SETTINGS_ID_SIZE];
    int32_t rung; /* as asked for: a hero who has not climbed so far plays his top one */
    bool has_seed;
    uint64_t seed;
    Box strip; /* as last drawn */
} NewRun;

static Ref mode_of(const Ui *ui, const NewRun *run) {
    return defs_find(ui->library.defs, TABLE_MODE, run->mode);
}

static Ref hero_of(const Ui *ui, const NewRun *run) {
    Ref hero = defs_find(ui->library.defs, TABLE_HERO, run->hero);
    if (hero && !defs_hero(ui->library.defs, hero)->head.left_out) return hero;
    return mode_default_hero(ui->library.defs, mode_of(ui, run));
}

static int32_t rung_of(const Ui *ui, const NewRun *run) {
    return int_min(run->rung, deeds_top_rung(ui, hero_of(ui, run)));
}

static void set_hero(const Ui *ui, NewRun *run, Ref hero) {
    snprintf(run->hero, sizeof run->hero, "%s", defs_hero(ui->library.defs, hero)->head.id);
}

static void step_hero(const Ui *ui, NewRun *run, int32_t step) {
    const Defs *defs = ui->library.defs;
    Ref hero = hero_of(ui, run), count = defs_count(defs, TABLE_HERO);
    if (!hero) return;
    do hero = (hero - 1 + step + count) % count + 1;
    while (defs_hero(defs, hero)->head.left_out);
    set_hero(ui, run, hero);
}

static const char *rung_detail(Ui *ui, const NewRun *run) {
    const DefHead *head = &defs_rung(ui->library.defs, rung_of(ui, run))->head;
    if (!deeds_top_rung(ui, hero_of(ui, run))) return ui_text(&ui->kit, "new-run.ladder-closed");
    if (!rung_of(ui, run)) return ui_text(&ui->kit, "new-run.about-ladder");
    return UI_FILL(&ui->kit, rung_of(ui, run) > 1 ? "new-run.about-rung-and-below" : "new-run.about-rung",
                   {"name", .english = head->name}, {"description", .english = head->description});
}

static void add_dial(Ui *ui, Menu *menu, NewRunRow id, const char *key, const char *value, const char *detail) {
    menu_add(
        menu,
        (MenuRow){
            .label = ui_text(&ui->kit, key), .value = value, .detail = detail, .adjustable = true, .id = (int32_t)id});
}

static void build(Ui *ui, Screen *screen) {
    const NewRun *run = screen->state;
    const Defs *defs = ui->library.defs;
    Kit *kit = &ui->kit;
    Ref hero = hero_of(ui, run);
    int32_t rung = rung_of(ui, run);
    bool is_locked = deeds_lock(ui, TABLE_HERO, hero) != NULL;
    const DefHead *difficulty = defs_head(defs, TABLE_DIFFICULTY, library_difficulty(&ui->library, &ui->settings));
    const char *about = is_locked ? ui_text(kit, "new-run.about-locked")
                                  : ui_translated(kit, defs_mode(defs, mode_of(ui, run))->head.description);
    menu_add(&screen->menu, (MenuRow){.label = ui_text(kit, "new-run.start"),
                                      .detail = rung ? rung_detail(ui, run) : about,
                                      .disabled = is_locked,
                                      .id = ROW_START});
    add_dial(ui, &screen->menu, ROW_HERO, "new-run.hero", ui_translated(kit, defs_hero(defs, hero)->head.name), about);
    if (difficulty->ref)
        add_dial(ui, &screen->menu, ROW_DIFFICULTY, "end.difficulty", ui_translated(kit, difficulty->name),
                 ui_translated(kit, difficulty->description));
    if (defs_count(defs, TABLE_RUNG)) {
        add_dial(ui, &screen->menu, ROW_RUNG, "new-run.ladder",
                 UI_FILL(kit, rung ? "new-run.rung-number" : "new-run.no-rung", {"rung", .number = rung}),
                 rung_detail(ui, run));
        arrlast(screen->menu.rows).disabled = !deeds_top_rung(ui, hero);
    }
    prompt_add_select_and_back(kit);
}

static void set_out(Ui *ui, const NewRun *run) {
    const char *hero = defs_hero(ui->library.defs, hero_of(ui, run))->head.id;
    progress_report_write(ui, profile_choose(&ui->profile, hero, rung_of(ui, run)));
    game_offer_start(
        ui,
        (GameStart){
            .mode = run->mode, .hero = hero, .rung = rung_of(ui, run), .has_seed = run->has_seed, .seed = run->seed});
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    NewRun *run = screen->state;
    int32_t rungs = deeds_top_rung(ui, hero_of(ui, run)) + 1;
    if (!step) step = 1;
    switch ((NewRunRow)row->id) {
    case ROW_START: set_out(ui, run); break;
    case ROW_HERO: step_hero(ui, run, step); break;
    case ROW_DIFFICULTY: library_step_difficulty(&ui->library, &ui->settings, step); break;
    case ROW_RUNG: run->rung = (rung_of(ui, run) + step + rungs) % rungs; break;
    }
}

static Box portrait_box(const Ui *ui, const NewRun *run, Ref hero) {
    const Defs *defs = ui->library.defs;
    int32_t before = 0, count = int_max(defs_count_usable(defs, TABLE_HERO), 1);
    for (Ref other = 1; other < hero; other++) before += !defs_hero(defs, other)->head.left_out;
    float side = float_min(run->strip.height, run->strip.width / (float)count);
    Box row = box_centred_in(run->strip, side * (float)count, side);
    return box_inset((Box){row.x + side * (float)before, row.y, side, side}, side / 20);
}

/* Left and right on Start change the hero too, so that the usual choice takes the fewest presses. */
static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    NewRun *run = screen->state;
    for (Ref hero = 1; event_is_click(event) && hero <= defs_count(ui->library.defs, TABLE_HERO); hero++) {
        if (defs_hero(ui->library.defs, hero)->head.left_out || !box_contains(portrait_box(ui, run, hero), event->at))
            continue;
        set_hero(ui, run, hero);
        kit_sound(&ui->kit, "ui-move");
        return true;
    }
    int32_t step = event_is_press(event, INPUT_RIGHT) - event_is_press(event, INPUT_LEFT);
    if (!step || menu_selected(&screen->menu)->id != ROW_START) return false;
    step_hero(ui, run, step);
    kit_sound(&ui->kit, "ui-move");
    return true;
}

static void draw_portrait(Ui *ui, DrawList *list, const NewRun *run, Ref hero) {
    const char *portrait = defs_hero(ui->library.defs, hero)->portrait;
    Box box = portrait_box(ui, run, hero);
    speech_draw_portrait(list, box, portrait);
    if (deeds_lock(ui, TABLE_HERO, hero))
        draw_sprite(list, portrait, &(SpriteDraw){.box = box_inset(box, 3), .flash = PAINT_INK});
    if (hero == hero_of(ui, run))
        draw_box(list, &(BoxDraw){.box = box_inset(box, -3), .radius = 14, .border = PAINT_GOLD, .border_width = 3});
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    NewRun *run = screen->state;
    const Defs *defs = ui->library.defs;
    const ModeDef *mode = defs_mode(defs, mode_of(ui, run));
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y,
                         modes_text(ui, "title.mode", mode, ui_translated(&ui->kit, mode->head.name)));
    Box column = box_cut_left(&room, float_min(COLUMN_WIDTH, room.width / 2));
    run->strip = box_cut_top(&column, float_min(STRIP_HEIGHT, column.height / 5));
    for (Ref hero = 1; hero <= defs_count(defs, TABLE_HERO); hero++)
        if (!defs_hero(defs, hero)->head.left_out) draw_portrait(ui, list, run, hero);
    box_cut_top(&column, GAP);
    menu_draw_with_detail(&ui->kit, &screen->menu, list, column);
    box_cut_left(&room, PADDING + GAP);
    const DeedDef *lock = deeds_lock(ui, TABLE_HERO, hero_of(ui, run));
    if (lock) {
        deed_row_draw(ui, list, box_cut_bottom(&room, DEED_ROW_HEIGHT), lock);
        rule_draw(list, box_cut_bottom(&room, PADDING));
    }
    hero_sheet_draw(&ui->kit, list, room, defs, mode, defs_hero(defs, hero_of(ui, run)));
}

static const ScreenType NEW_RUN = {
    .name = "new-run", .state_size = sizeof(NewRun), .build = build, .handle = handle, .choose = choose, .draw = draw};

void new_run_offer(Ui *ui, const ModeDef *mode, const uint64_t *seed) {
    GameStart start = {.mode = mode->head.id, .has_seed = seed != NULL, .seed = seed ? *seed : 0};
    if (!mode_default_hero(ui->library.defs, mode->head.ref)) {
        game_offer_start(ui, start);
        return;
    }
    profile_refresh(&ui->profile);
    NewRun *run = screen_open(ui, &NEW_RUN)->state;
    snprintf(run->mode, sizeof run->mode, "%s", mode->head.id);
    run->has_seed = start.has_seed;
    run->seed = start.seed;
    snprintf(run->hero, sizeof run->hero, "%s", ui->profile.chosen_hero ? ui->profile.chosen_hero : "");
    run->rung = ui->profile.chosen_rung;
}
