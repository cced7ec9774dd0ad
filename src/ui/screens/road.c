/* The whole road, with what each way asks for, so that the player can build for it. */
#include "ui/hud/road_chart.h"
#include "ui/screens/screens.h"

static const float WIDTH = 1000, HEIGHT = 560;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

/* Those that he has left behind are not told of. A growable array. */
static Passage *describe_roads(Kit *kit, const World *world) {
    Passage *passages = NULL;
    Leg *legs = road_legs(world, 0);
    for (int32_t i = 0; i < arrcount(legs); i++) {
        if (!legs[i].road || legs[i].last < world->floor.number) continue;
        arrput(passages, ((Passage){road_title(kit, world, legs[i].road), PAINT_GOLD}));
        arrput(passages,
               ((Passage){ui_translated(kit, defs_road(world->defs, legs[i].road)->head.description), PAINT_CREAM}));
    }
    arrput(passages, ((Passage){ui_text(kit, "road.hint"), PAINT_MUTED}));
    arrfree(legs);
    return passages;
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const World *world = game_world(&ui->game);
    Box room = page_draw(list, ui->kit.body, WIDTH, HEIGHT, ui_text(&ui->kit, "road.title"));
    road_chart_draw(&ui->kit, list, world, 0, box_cut_top(&room, ROAD_STRIP_HEIGHT));
    box_cut_top(&room, GAP);
    Passage *passages = describe_roads(&ui->kit, world);
    reader_draw(&screen->reader, list, room, style_prose(SIZE_TEXT, PAINT_CREAM), passages, arrcount(passages));
    arrfree(passages);
}

static const ScreenType ROAD = {.name = "road", .build = build, .draw = draw};

void road_open(Ui *ui) {
    screen_open(ui, &ROAD);
}
