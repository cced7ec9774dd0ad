/* The title screen. */
#include "platform/port/port.h"
#include "record/live/store.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/menus/menus.h"
#include "ui/shell/notice.h"
#include "ui/viewer/viewer.h"

static const Vec2 PICTURE = {1280, 720};
static const float MENU_WIDTH = 330, DETAIL_HEIGHT = 46, USUAL_HEIGHT = 692;

/* Fireflies drift over the picture for a while after each input, and then fade, so that the game can sleep. */
enum { FIREFLIES = 26 };
static const float AWAKE_SECONDS = 10, DOZING_SECONDS = 2;

typedef struct Title {
    SaveStatus save;
    float quiet_seconds;
} Title;

static void continue_from(Ui *ui, bool backup) {
    Diagnostics diagnostics = {0};
    if (!game_continue(ui, backup, &diagnostics)) {
        /* Damage in the middle of a save shows only now. */
        Title *title = screen_root(ui)->state;
        if (!backup && title->save.backup == FILE_GOOD && !title->save.in_use) title->save.save = FILE_DAMAGED;
        notice_open_errors(ui, "trouble.continue", &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static void continue_save(Ui *ui) {
    continue_from(ui, false);
}

static void continue_backup(Ui *ui) {
    continue_from(ui, true);
}

/* The rows without an action are the modes. */
static void choose_mode(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)screen;
    (void)step;
    game_offer_start(ui, (GameStart){.mode = modes_listed(ui, row->id)->head.id});
}

static void start_daily(Ui *ui) {
    game_offer_start(ui, (GameStart){.daily = true});
}

static void start_tutorial(Ui *ui) {
    game_start_lesson(ui, 1);
}

static void quit(Ui *ui) {
    ui->quitting = true;
}

static const char *describe_save(Ui *ui, const RunSummary *summary) {
    const Defs *defs = ui->library.defs;
    Ref region = defs_find(defs, TABLE_REGION, summary->progress.region);
    return UI_FILL(&ui->kit, "title.saved-run",
                   {"region", .text = region ? defs_region(defs, region)->head.name : summary->progress.region},
                   {"floor", .number = summary->progress.floor}, {"level", .number = summary->progress.level},
                   {"turn", .number = summary->progress.turn});
}

static void add_continue(Ui *ui, Screen *screen, const SaveStatus *save) {
    MenuRow row = {.label = ui_text(&ui->kit, "title.continue")};
    RowAction action = continue_save;
    if (save->save == FILE_GOOD) {
        row.detail = save->in_use ? ui_text(&ui->kit, "title.save-in-use") : describe_save(ui, &save->summary);
    } else if (save->backup == FILE_GOOD) {
        row = (MenuRow){ui_text(&ui->kit, "title.continue-backup"), .detail = ui_text(&ui->kit, "title.backup")};
        action = continue_backup;
    } else {
        row.detail = ui_text(&ui->kit, save->save == FILE_NEWER ? "title.save-newer" : "title.save-damaged");
    }
    if (save->save != FILE_MISSING || save->backup == FILE_GOOD) screen_add_action(screen, row, action);
}

static void add_entry(Ui *ui, Screen *screen, const char *id, RowAction action) {
    screen_add_action(
        screen,
        (MenuRow){.label = ui_text_in(&ui->kit, "title", id), .detail = ui_text_in(&ui->kit, "title.about", id)},
        action);
}

static void add_modes(Ui *ui, Screen *screen) {
    for (int32_t i = 0; modes_listed(ui, i); i++) {
        const ModeDef *mode = modes_listed(ui, i);
        menu_add(&screen->menu, (MenuRow){.label = modes_text(ui, "title.mode", mode, mode->head.name),
                                          .detail = modes_text(ui, "title.about-mode", mode, mode->head.description),
                                          .id = i});
    }
    if (modes_daily(ui)) add_entry(ui, screen, "daily", start_daily);
    if (modes_listed(ui, 0)) add_entry(ui, screen, "seeded", seed_entry_open);
}

static void build(Ui *ui, Screen *screen) {
    add_continue(ui, screen, &((Title *)screen->state)->save);
    add_modes(ui, screen);
    add_entry(ui, screen, "tutorial", start_tutorial);
    add_entry(ui, screen, "replays", runs_open);

    add_entry(ui, screen, "scores", scores_open);
    add_entry(ui, screen, "bestiary", bestiary_open);
    add_entry(ui, screen, "settings", settings_open);
    add_entry(ui, screen, "mods", mods_open);
    add_entry(ui, screen, "help", help_toggle);
    if (!port_is_browser()) add_entry(ui, screen, "quit", quit);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    (void)ui;
    if (event_is_from_player(event)) ((Title *)screen->state)->quiet_seconds = 0;
    return false;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    Title *title = screen->state;
    title->quiet_seconds += seconds;
    return title->quiet_seconds < AWAKE_SECONDS && !ui->settings.view.reduced_motion;
}

static void draw_fireflies(const Screen *screen, DrawList *list, Box picture) {
    float awake =
        1 - ramp(((const Title *)screen->state)->quiet_seconds, AWAKE_SECONDS - DOZING_SECONDS, AWAKE_SECONDS);
    for (uint64_t i = 0; i < FIREFLIES && awake > 0; i++) {
        float phase = FULL_TURN * noise(i, 0) + screen->age * (0.25f + 0.3f * noise(i, 1));
        Vec2 at = {picture.x + picture.width * (0.3f + 0.68f * noise(i, 2) + 0.025f * sinf(phase)),
                   picture.y + picture.height * (0.4f + 0.55f * noise(i, 3) + 0.03f * cosf(1.3f * phase))};
        float light = awake * ramp(sinf(2.1f * phase), -0.6f, 0.8f), size = picture.height / PICTURE.y;
        draw_glow(list, at, 14 * size, rgba_faded(PAINT_LAMP, 0.5f * light));
        draw_circle(list, at, 1.8f * size, rgba_faded(PAINT_CREAM, light));
    }
}

/* The picture covers the window, and keeps the bear and the tree in it. */
static void draw_backdrop(Ui *ui, Screen *screen, DrawList *list) {
    float scale = float_max(list->size.x / PICTURE.x, list->size.y / PICTURE.y);
    Box picture = {.width = ceilf(PICTURE.x * scale), .height = ceilf(PICTURE.y * scale)};
    picture.x = (list->size.x - picture.width) * 0.7f;
    picture.y = (list->size.y - picture.height) * 0.8f;
    draw_sprite(list, "ui/title", &(SpriteDraw){.box = picture});
    if (!ui->settings.view.reduced_motion && screen_top(ui)->type->kind != SCREEN_MENU)
        draw_fireflies(screen, list, picture);
}

/* From 0 in the lowest window to 1 in one of the usual height. */
static float roominess(const Ui *ui) {
    return ramp(ui->kit.area.height, UI_LEAST_HEIGHT, USUAL_HEIGHT);
}

static TextStyle name_style(const Ui *ui) {
    return outlined(centred(style_title(float_mix(52, 68, roominess(ui)))));
}

/* Returns the column at the left, and cuts the game's name and motto off the top of it. */
static Box lay_out(const Ui *ui, Box *name, Box *motto) {
    float roomy = roominess(ui);
    Box column = {ui->kit.area.x + float_mix(GAP, 70, roomy), ui->kit.area.y, MENU_WIDTH, ui->kit.area.height};
    box_cut_top(&column, GAP * roomy);
    *name = box_cut_top(&column, fonts_line_height(name_style(ui)));
    *motto = box_cut_top(&column, 24);
    box_cut_top(&column, float_mix(GAP, PADDING, roomy));
    return column;
}

static void draw_menu(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    Box name, motto, column = lay_out(ui, &name, &motto);
    float trim = DETAIL_HEIGHT + 3 * GAP, rows = floorf((column.height - trim) / menu->row_height);
    column.height = float_min(menu_height(menu), rows * menu->row_height) + trim;
    panel_draw(list, column);
    Box room = box_inset(column, GAP);
    passage_draw(list, box_cut_bottom(&room, DETAIL_HEIGHT - 4), centred(style_prose(SIZE_SMALL, PAINT_MUTED)),
                 menu_selected(menu)->detail);
    rule_draw(list, box_cut_bottom(&room, GAP + 4));
    menu_draw(&ui->kit, menu, list, room);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Box name, motto;
    lay_out(ui, &name, &motto);
    label_draw(list, name, name_style(ui), ui_text(&ui->kit, "title.name"));
    label_draw(list, motto, outlined(centred(style_text(SIZE_TEXT - 1, PAINT_CREAM))),
               ui_text(&ui->kit, "title.motto"));
    if (screen == screen_top(ui)) draw_menu(ui, screen, list);
}

static const ScreenType TITLE = {.name = "title",
                                 .kind = SCREEN_ROOT,
                                 .state_size = sizeof(Title),
                                 .build = build,
                                 .handle = handle,
                                 .choose = choose_mode,
                                 .update = update,
                                 .draw_backdrop = draw_backdrop,
                                 .draw = draw};

void title_open(Ui *ui) {
    screen_close_all(ui);
    game_close(ui);
    Screen *screen = screen_open(ui, &TITLE);
    screen->music = "title";
    screen->menu = (Menu){.centred = true, .row_height = 35};
    const char *folder = ui->library.user_folder;
    ((Title *)screen->state)->save =
        folder ? store_save_status(folder) : (SaveStatus){.save = FILE_MISSING, .backup = FILE_MISSING};
}

static void decline_tutorial(Ui *ui) {
    screen_close(ui, screen_top(ui));
}

static void build_welcome(Ui *ui, Screen *screen) {
    add_entry(ui, screen, "learn", start_tutorial);
    add_entry(ui, screen, "not-now", decline_tutorial);
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
}

/* A shorter menu, in the place of the title's own. */
static const ScreenType WELCOME = {.name = "welcome", .kind = SCREEN_ON_MAP, .build = build_welcome, .draw = draw_menu};

void title_offer_tutorial(Ui *ui) {
    /* A player with a saved run is not new to the game. */
    if (ui->profile.tutorial_offered || ((Title *)screen_root(ui)->state)->save.save != FILE_MISSING) return;
    /* If that cannot be noted, the worst is that it is offered again. */
    profile_offer_tutorial(&ui->profile);
    screen_open(ui, &WELCOME)->menu = (Menu){.centred = true, .row_height = ROW_HEIGHT};
}
