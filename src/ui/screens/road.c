/* The whole road, with what each way asks for, so that the player can build for it. */
#include "ui/hud/road_chart.h"
#include "ui/screens/screens.h"

static const float WIDTH = 1160, HEIGHT = 540, HINT_HEIGHT = 34;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    (void)screen;
    Box room = page_draw(list, ui->kit.body, WIDTH, HEIGHT, ui_text(&ui->kit, "road.title"));
    label_draw(list, box_cut_bottom(&room, HINT_HEIGHT), centred(style_prose(SIZE_SMALL + 1, PAINT_MUTED)),
               ui_text(&ui->kit, "road.hint"));
    road_chart_draw(&ui->kit, list, game_world(&ui->game), 0, room);
}

static const ScreenType ROAD = {.name = "road", .build = build, .draw = draw};

void road_open(Ui *ui) {
    screen_open(ui, &ROAD);
}
