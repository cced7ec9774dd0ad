/* Today's daily run: its hero and its twist, and once it has been tried, the result to copy. */
#include "platform/host.h"
#include "ui/game/daily.h"
#include "ui/game/game.h"
#include "ui/game/modes.h"
#include "ui/hud/speech.h"
#include "ui/menus/hero_sheet.h"
#include "ui/menus/menus.h"

static const Vec2 SIZE = {980, 470};
static const float PORTRAIT = 86;

static Daily today(const Ui *ui) {
    return daily_at(ui->library.defs, host_unix_time());
}

static void play(Ui *ui) {
    game_offer_start(ui, (GameStart){.daily = true});
}

static void copy(Ui *ui) {
    const Score *score = profile_daily_score(&ui->profile, today(ui).seed);
    if (score) daily_copy(ui, score);
}

static void build(Ui *ui, Screen *screen) {
    Kit *kit = &ui->kit;
    bool was_tried = profile_has_tried_daily(&ui->profile, today(ui).seed);
    const Score *score = profile_daily_score(&ui->profile, today(ui).seed);
    if (score)
        screen_add_action(screen, (MenuRow){.label = ui_text(kit, "daily.copy"), .detail = daily_line(ui, score)},
                          copy);
    screen_add_action(screen,
                      (MenuRow){.label = ui_text(kit, was_tried ? "daily.practise" : "new-run.start"),
                                .detail = ui_text(kit, was_tried ? "daily.practice" : "daily.first-try")},
                      play);
    prompt_add_select_and_back(kit);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Defs *defs = ui->library.defs;
    Daily daily = today(ui);
    const HeroDef *hero = defs_hero(defs, daily.hero);
    const DefHead *twist = &defs_twist(defs, daily.twist)->head;
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y,
                         UI_FILL(&ui->kit, "daily.title", {"date", .text = daily_date_text(&ui->kit, daily.seed)}));
    Box column = box_cut_left(&room, daily.hero ? room.width * 0.46f : room.width),
        head = box_cut_top(&column, PORTRAIT);
    if (daily.hero) speech_draw_portrait(list, box_cut_left(&head, PORTRAIT), hero->portrait);
    box_cut_left(&head, PADDING);
    if (daily.twist) {
        label_draw(list, box_cut_top(&head, 26), style_text(SIZE_TEXT, PAINT_MAGIC),
                   UI_FILL(&ui->kit, "daily.twist-name", {"name", .english = twist->name}));
        passage_draw(list, head, style_prose(SIZE_TEXT - 2, PAINT_CREAM), ui_translated(&ui->kit, twist->description));
    }
    box_cut_top(&column, GAP);
    menu_draw_with_detail(&ui->kit, &screen->menu, list, column);
    box_cut_left(&room, PADDING + GAP);
    if (daily.hero && modes_daily(ui)) hero_sheet_draw(&ui->kit, list, room, defs, modes_daily(ui), hero);
}

static const ScreenType DAILY = {.name = "daily", .build = build, .draw = draw};

void daily_screen_open(Ui *ui) {
    profile_refresh(&ui->profile);
    screen_open(ui, &DAILY);
}
