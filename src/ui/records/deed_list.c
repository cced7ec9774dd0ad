/* All the deeds: how to earn each, how far it has come, and what it opens. */
#include "ui/game/deeds.h"
#include "ui/records/deed_row.h"
#include "ui/records/records.h"

static const Vec2 SIZE = {940, 580};
static const float LIST_SHARE = 0.48f, COUNT_HEIGHT = 34, PICTURE = 110, BAR_HEIGHT = 12;

/* Those that are still to do come first. */
static void build(Ui *ui, Screen *screen) {
    const Defs *defs = ui->library.defs;
    for (int32_t earned = 0; earned <= 1; earned++) {
        for (Ref ref = 1; ref <= defs_count(defs, TABLE_DEED); ref++) {
            const DeedDef *deed = defs_deed(defs, ref);
            DeedStanding standing = profile_deed(&ui->profile, deed);
            if (deed->head.left_out || standing.earned != earned) continue;
            menu_add(&screen->menu, (MenuRow){.label = ui_translated(&ui->kit, deed->head.name),
                                              .value = deed_progress_text(&ui->kit, deed, standing),
                                              .icon = deed_sprite(defs, deed),
                                              .colour = earned ? PAINT_GOLD : (Rgba){0},
                                              .id = ref});
        }
    }
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void draw_page(Ui *ui, DrawList *list, Box room, const DeedDef *deed) {
    const Defs *defs = ui->library.defs;
    DeedStanding standing = profile_deed(&ui->profile, deed);
    icon_draw(list, box_cut_top(&room, float_min(PICTURE, room.height / 4)), deed_sprite(defs, deed));
    label_draw(list, box_cut_top(&room, ROW_HEIGHT), centred(style_title(SIZE_LARGE + 4)),
               ui_translated(&ui->kit, deed->head.name));
    bar_draw(list, box_cut_top(&room, BAR_HEIGHT), (float)standing.count / (float)deed->needs,
             standing.earned ? PAINT_GOLD : PAINT_XP);
    box_cut_top(&room, GAP);
    box_cut_top(&room, GAP + passage_draw(list, room, centred(style_prose(SIZE_TEXT, PAINT_CREAM)),
                                          ui_translated(&ui->kit, deed->head.description)));
    const char *rewards = deed_rewards(&ui->kit, defs, deed);
    if (!rewards) return;
    const char *opens =
        UI_FILL(&ui->kit, standing.earned ? "deeds.opened" : "deeds.opens", {"rewards", .text = rewards});
    box_cut_top(&room, passage_draw(list, room, centred(style_text(SIZE_TEXT, PAINT_MAGIC)), opens));
    Opening first = deed->opens.items[0];
    if (deed->opens.count == 1)
        passage_draw(list, room, centred(style_prose(SIZE_SMALL, PAINT_MUTED)),
                     ui_translated(&ui->kit, defs_head(defs, first.table, first.ref)->description));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Menu *menu = &screen->menu;
    Box room = page_draw(list, ui->kit.body, SIZE.x, SIZE.y, ui_text(&ui->kit, "deeds.title"));
    if (!arrcount(menu->rows)) return;
    int32_t earned = 0;
    for (int32_t i = 0; i < arrcount(menu->rows); i++)
        earned += profile_deed(&ui->profile, defs_deed(ui->library.defs, menu->rows[i].id)).earned;
    Box column = box_cut_left(&room, room.width * LIST_SHARE);
    label_draw(list, box_cut_bottom(&column, COUNT_HEIGHT), centred(style_text(SIZE_SMALL, PAINT_BRASS)),
               UI_FILL(&ui->kit, ui->settings.open_everything ? "deeds.count-all-open" : "deeds.count",
                       {"earned", .number = earned}, {"all", .number = arrcount(menu->rows)}));
    menu_draw(&ui->kit, menu, list, column);
    box_cut_left(&room, PADDING + GAP);
    draw_page(ui, list, room, defs_deed(ui->library.defs, menu_selected(menu)->id));
}

static const ScreenType DEED_LIST = {.name = "deeds", .build = build, .draw = draw};

void deed_list_open(Ui *ui) {
    profile_refresh(&ui->profile);
    screen_open(ui, &DEED_LIST)->menu.row_height = 44;
}
