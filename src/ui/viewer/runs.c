/* The list of the player's recordings, each with its summary. */
#include <errno.h>
#include <string.h>

#include "defs/playable.h"
#include "platform/host.h"
#include "platform/port/port.h"
#include "record/live/store.h"
#include "ui/game/modes.h"
#include "ui/hud/ending.h"
#include "ui/hud/names.h"
#include "ui/viewer/viewer.h"

static const float WIDTH = 940, HEIGHT = 600, SUMMARY_WIDTH = 290, FACT_HEIGHT = 24, FOOT_HEIGHT = 30;
static const float PORTRAIT_SIZE = 84, EMPTY_WIDTH = 520;

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, KILOBYTE = 1024, MOST_FACTS = 11 };

typedef struct Runs {
    StoredRun *items; /* growable */
    Arena arena;
} Runs;

static const char *outcome_key(const RunProgress *progress) {
    switch (ending_of(progress->phase)) {
    case ENDING_WON: return "runs.won";
    case ENDING_LOST: return *progress->killer ? "runs.slain" : "runs.fell";
    case ENDING_NONE: break;
    }
    return "runs.unfinished";
}

static const char *outcome(Ui *ui, const StoredRun *run) {
    const RunProgress *progress = &run->summary.progress;
    if (run->state != FILE_GOOD) return ui_text(&ui->kit, run->state == FILE_NEWER ? "runs.newer" : "runs.damaged");
    return UI_FILL(&ui->kit, outcome_key(progress),
                   {"killer", .phrase = names_cause_by_id(&ui->kit, ui->library.defs, progress->killer)},
                   {"floor", .number = progress->floor});
}

static const char *portrait(Ui *ui, const StoredRun *run) {
    const RunProgress *progress = &run->summary.progress;
    if (run->state != FILE_GOOD) return "effects/alert";
    switch (ending_of(progress->phase)) {
    case ENDING_NONE: return modes_hero_sprite(ui, run->summary.info.mode);
    case ENDING_WON: return "ui/viewer/crown";
    case ENDING_LOST: break;
    }
    const Defs *defs = ui->library.defs;
    Cause killer = cause_find(defs, progress->killer);
    return cause_head(defs, killer)->ref ? names_cause_sprite(&ui->kit, defs, killer) : "effects/skull";
}

static const char *age(Ui *ui, const StoredRun *run) {
    if (run->state != FILE_GOOD) return "";
    int64_t now = host_unix_time(), started = run->summary.info.started;
    int64_t seconds = started > 0 && started < now ? now - started : 0;
    if (seconds < MINUTE) return ui_text(&ui->kit, "runs.just-now");
    if (seconds < HOUR) return ui_count(&ui->kit, "runs.minutes-ago", seconds / MINUTE);
    if (seconds < DAY) return ui_count(&ui->kit, "runs.hours-ago", seconds / HOUR);
    return ui_count(&ui->kit, "runs.days-ago", seconds / DAY);
}

static StoredRun *selected_run(const Screen *screen) {
    const Runs *runs = screen->state;
    /* In a browser the first row opens a file. */
    int32_t index = screen->menu.selected - port_is_browser();
    return index >= 0 && index < arrcount(runs->items) ? &runs->items[index] : NULL;
}

static void pick(Ui *ui) {
    (void)ui;
    port_pick_replay();
}

static void build(Ui *ui, Screen *screen) {
    const Runs *runs = screen->state;
    if (port_is_browser()) screen_add_action(screen, (MenuRow){.label = ui_text(&ui->kit, "runs.open-file")}, pick);
    for (int32_t i = 0; i < arrcount(runs->items); i++) {
        const StoredRun *run = &runs->items[i];
        const char *when = age(ui, run);
        menu_add(&screen->menu,
                 (MenuRow){.label = outcome(ui, run),
                           .value = run->kept ? UI_FILL(&ui->kit, "runs.kept", {"when", .text = when}) : when,
                           .icon = portrait(ui, run),
                           .colour = run->state == FILE_GOOD ? (Rgba){0} : PAINT_HURT});
    }
    const StoredRun *run = selected_run(screen);
    if (run) {
        prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "runs.watch"));
        prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, run->kept ? "runs.unkeep" : "runs.keep"));
        if (port_is_browser()) prompt_add(&ui->kit, INPUT_ERASE, ui_text(&ui->kit, "runs.download"));
    } else if (port_is_browser()) {
        prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
    }
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    StoredRun *run = selected_run(screen);
    if (run && event_is_press(event, INPUT_ERASE) && !event->repeat) port_download(run->path);
    if (!run || !event_is_press(event, INPUT_ALTERNATE)) return false;
    if (store_keep(run->path, !run->kept)) {
        run->kept = !run->kept;
        kit_sound(&ui->kit, "ui-confirm");
    } else {
        const char *reason = ui_reason(&ui->kit, errno);
        toast_show(&ui->kit, TOAST_TROUBLE, UI_FILL(&ui->kit, "runs.cannot-keep", {"reason", .text = reason}));
    }
    return true;
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)row;
    (void)step;
    viewer_watch(ui, selected_run(screen)->path);
}

static void draw_facts(Ui *ui, const StoredRun *run, DrawList *list, Box box) {
    const RunInfo *info = &run->summary.info;
    const RunProgress *progress = &run->summary.progress;
    bool is_scenario = strcmp(info->mode, SCENARIO_MODE) == 0;
    const char *const facts[MOST_FACTS][2] = {
        {"mode", is_scenario ? ui_text(&ui->kit, "runs.scenario") : modes_name_by_id(ui, TABLE_MODE, info->mode)},
        {"daily", info->label},
        {"region", modes_name_by_id(ui, TABLE_REGION, progress->region)},
        {"level", ui_number(&ui->kit, progress->level)},
        {"kills", ui_number(&ui->kit, progress->kills)},
        {"turns", ui_number(&ui->kit, progress->turn)},
        {"seed", ui_seed(&ui->kit, info->seed)},
        {"difficulty", modes_name_by_id(ui, TABLE_DIFFICULTY, info->difficulty)},
        {"score", info->unscored ? ui_text(&ui->kit, "runs.unscored") : ""},
        {"version", info->version},
        {"size", UI_FILL(&ui->kit, "runs.kilobytes", {"count", .number = (int64_t)(run->size / KILOBYTE) + 1})},
    };
    for (int32_t i = 0; i < MOST_FACTS && box.height >= FACT_HEIGHT; i++)
        if (facts[i][1] && *facts[i][1])
            fact_draw(list, box_cut_top(&box, FACT_HEIGHT), SIZE_SMALL + 1,
                      ui_text_in(&ui->kit, "runs.fact", facts[i][0]), facts[i][1], PAINT_CREAM);
}

static void draw_summary(Ui *ui, const StoredRun *run, DrawList *list, Box box) {
    draw_box(list, &(BoxDraw){.box = box, .radius = GAP, .fill = rgba_faded(PAINT_WELL, 0.55f)});
    box = box_inset(box, GAP + 4);
    label_draw(list, box_cut_bottom(&box, FACT_HEIGHT), centred(style_prose(SIZE_SMALL - 1, PAINT_MUTED)),
               strrchr(run->path, '/') + 1);
    if (box.height > PORTRAIT_SIZE + (MOST_FACTS - 1) * FACT_HEIGHT)
        icon_draw(list, box_cut_top(&box, PORTRAIT_SIZE), portrait(ui, run));
    if (run->state == FILE_GOOD)
        draw_facts(ui, run, list, box);
    else
        passage_draw(list, box, centred(style_prose(SIZE_TEXT - 2, PAINT_CREAM)), ui_text(&ui->kit, "runs.unreadable"));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const StoredRun *run = selected_run(screen);
    const char *title = ui_text(&ui->kit, "runs.title");
    if (!arrcount(screen->menu.rows)) {
        Box room = page_draw(list, ui->kit.body, EMPTY_WIDTH, PAGE_TRIM + 2 * FOOT_HEIGHT, title);
        passage_draw(list, room, centred(style_prose(SIZE_TEXT, PAINT_CREAM)), ui_text(&ui->kit, "runs.none"));
        return;
    }
    Box room = page_draw(list, ui->kit.body, WIDTH, HEIGHT, title);
    Box foot = box_cut_bottom(&room, FOOT_HEIGHT);
    foot.y += GAP;
    label_draw(
        list, foot, centred(style_prose(SIZE_SMALL, PAINT_MUTED)),
        UI_FILL(&ui->kit, "runs.cap", {"count", .number = STORE_MAX_REPLAYS}, {"size", .number = STORE_MAX_MEGABYTES}));
    Box summary = box_cut_right(&room, SUMMARY_WIDTH);
    if (run)
        draw_summary(ui, run, list, summary);
    else
        passage_draw(list, summary, style_prose(SIZE_TEXT, PAINT_CREAM), ui_text(&ui->kit, "runs.about-open-file"));
    room.width -= PADDING;
    menu_draw(&ui->kit, &screen->menu, list, room);
}

static void close_runs(Ui *ui, Screen *screen) {
    (void)ui;
    Runs *runs = screen->state;
    arrfree(runs->items);
    arena_free(&runs->arena);
}

static const ScreenType RUNS = {.name = "runs",
                                .state_size = sizeof(Runs),
                                .build = build,
                                .handle = handle,
                                .choose = choose,
                                .draw = draw,
                                .close = close_runs};

void runs_open(Ui *ui) {
    Runs *runs = screen_open(ui, &RUNS)->state;
    if (ui->library.user_folder) runs->items = store_list(&runs->arena, ui->library.user_folder);
}
