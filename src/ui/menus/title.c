/* The title screen. */
#include "platform/port/port.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/menus/menus.h"
#include "ui/menus/saved_runs.h"
#include "ui/viewer/viewer.h"

static const Vec2 PICTURE = {1280, 720};
static const float MENU_WIDTH = 330, DETAIL_HEIGHT = 46, USUAL_HEIGHT = 692;

/* Fireflies drift over the picture for a while after each input, and then fade, so that the game can sleep. */
enum { FIREFLIES = 26 };
static const float AWAKE_SECONDS = 10, DOZING_SECONDS = 2;

/* The menu shows one of these at a time. */
typedef enum Group { GROUP_FRONT, GROUP_MORE, GROUP_RECORDS, GROUP_OPTIONS } Group;

typedef struct Title {
    SavedRuns runs;
    Group group;
    int32_t front_row; /* that led to the group */
    float quiet_seconds;
} Title;

static Title *title_of(const Ui *ui) {
    return screen_root(ui)->state;
}

static void continue_last(Ui *ui) {
    saved_run_continue(ui, &title_of(ui)->runs.saves[0]);
}

static void show_group(Ui *ui, Group group) {
    Title *title = title_of(ui);
    Menu *menu = &screen_root(ui)->menu;
    if (title->group == GROUP_FRONT) title->front_row = menu->selected;
    menu->selected = group == GROUP_FRONT ? title->front_row : 0;
    title->group = group;
}

static void show_front(Ui *ui) {
    show_group(ui, GROUP_FRONT);
}

/* The rows without an action are the groups and the modes. */
static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)screen;
    (void)step;
    if (row->leads_on)
        show_group(ui, (Group)row->id);
    else
        new_run_offer(ui, modes_listed(ui, row->id), NULL);
}

static void start_tutorial(Ui *ui) {
    game_start_lesson(ui, 1);
}

static void show_credits(Ui *ui) {
    credits_open(ui, NULL);
}

static void quit(Ui *ui) {
    ui->quitting = true;
}

static MenuRow row_for(Ui *ui, const char *id) {
    return (MenuRow){.label = ui_text_in(&ui->kit, "title", id), .detail = ui_text_in(&ui->kit, "title.about", id)};
}

static void add_entry(Ui *ui, Screen *screen, const char *id, RowAction action) {
    screen_add_action(screen, row_for(ui, id), action);
}

static void add_group(Ui *ui, Screen *screen, const char *id, Group group) {
    MenuRow row = row_for(ui, id);
    row.id = (int32_t)group;
    row.leads_on = true;
    row.starts_group = group == GROUP_RECORDS;
    menu_add(&screen->menu, row);
}

static void add_saves(Ui *ui, Screen *screen, const SaveStatus *saves) {
    int32_t others = arrcount(saves);
    if (others && !saves[0].replaced) {
        bool from_backup = saves[0].save != FILE_GOOD && saves[0].backup == FILE_GOOD;
        MenuRow row = {.label = ui_text(&ui->kit, from_backup ? "title.continue-backup" : "title.continue"),
                       .detail = saved_run_describe(ui, &saves[0])};
        screen_add_action(screen, row, continue_last);
        others--;
    }
    if (others) add_entry(ui, screen, "saves", saved_runs_open);
}

static void add_modes(Ui *ui, Screen *screen) {
    for (int32_t i = 0; modes_listed(ui, i); i++) {
        const ModeDef *mode = modes_listed(ui, i);
        menu_add(&screen->menu,
                 (MenuRow){.label = modes_text(ui, "title.mode", mode, ui_translated(&ui->kit, mode->head.name)),
                           .detail = modes_text(ui, "title.about-mode", mode,
                                                ui_translated(&ui->kit, mode->head.description)),
                           .starts_group = i == 0,
                           .id = i});
    }
    if (modes_daily(ui)) add_entry(ui, screen, "daily", daily_screen_open);
}

static void build(Ui *ui, Screen *screen) {
    const Title *title = screen->state;
    switch (title->group) {
    case GROUP_FRONT:
        add_saves(ui, screen, title->runs.saves);
        add_modes(ui, screen);
        add_group(ui, screen, "more", GROUP_MORE);
        add_group(ui, screen, "records", GROUP_RECORDS);
        add_group(ui, screen, "options", GROUP_OPTIONS);
        if (!port_is_browser()) add_entry(ui, screen, "quit", quit);
        break;
    case GROUP_MORE:
        add_entry(ui, screen, "tutorial", start_tutorial);
        if (modes_listed(ui, 0)) add_entry(ui, screen, "seeded", seed_entry_open);
        break;
    case GROUP_RECORDS:
        add_entry(ui, screen, "deeds", deed_list_open);
        add_entry(ui, screen, "scores", scores_open);
        add_entry(ui, screen, "past-runs", past_runs_open);
        add_entry(ui, screen, "codex", codex_open);
        add_entry(ui, screen, "bestiary", bestiary_open);
        add_entry(ui, screen, "replays", runs_open);
        break;
    case GROUP_OPTIONS:
        add_entry(ui, screen, "settings", settings_open);
        add_entry(ui, screen, "mods", mods_open);
        add_entry(ui, screen, "help", help_toggle);
        add_entry(ui, screen, "credits", show_credits);
        break;
    }
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
    if (title->group == GROUP_FRONT) return;
    add_entry(ui, screen, "back", show_front);
    arrlast(screen->menu.rows).starts_group = true;
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Title *title = screen->state;
    if (event_is_from_player(event)) title->quiet_seconds = 0;
    if (title->group == GROUP_FRONT || !event_is_press(event, INPUT_CANCEL)) return false;
    kit_sound(&ui->kit, "ui-cancel");
    show_front(ui);
    return true;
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

static void close_title(Ui *ui, Screen *screen) {
    (void)ui;
    saved_runs_free(&((Title *)screen->state)->runs);
}

static const ScreenType TITLE = {.name = "title",
                                 .kind = SCREEN_ROOT,
                                 .state_size = sizeof(Title),
                                 .build = build,
                                 .handle = handle,
                                 .choose = choose,
                                 .update = update,
                                 .draw_backdrop = draw_backdrop,
                                 .draw = draw,
                                 .close = close_title};

void title_open(Ui *ui) {
    screen_close_all(ui);
    game_close(ui);
    Screen *screen = screen_open(ui, &TITLE);
    screen->music = "title";
    screen->menu = (Menu){.centred = true, .row_height = ROW_HEIGHT};
    saved_runs_read(ui, &title_of(ui)->runs);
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
    if (ui->profile.tutorial_offered || title_of(ui)->runs.saves) return;
    /* If that cannot be noted, the worst is that it is offered again. */
    profile_offer_tutorial(&ui->profile);
    screen_open(ui, &WELCOME)->menu = (Menu){.centred = true, .row_height = ROW_HEIGHT};
}
