/* The map of the floor. Its cursor picks a place to walk to. */
#include "ui/hud/chart.h"
#include "ui/hud/road_chart.h"
#include "ui/screens/screens.h"

static const float WIDTH = 1100, LEGEND_WIDTH = 170, LEGEND_ROW = 34, LEAST_CELL = 6, TASK_HEIGHT = 48;

static const struct {
    ChartSign sign;
    const char *id;
} LEGEND[] = {{SIGN_KNIGHT, "knight"},   {SIGN_OBJECTIVE, "objective"}, {SIGN_PORTAL, "portal"},  {SIGN_CHEST, "chest"},
              {SIGN_SHOP, "shop"},       {SIGN_TALK, "obstacle"},       {SIGN_FRIEND, "friend"},  {SIGN_ENEMY, "enemy"},
              {SIGN_ARRIVAL, "arrival"}, {SIGN_ITEM, "item"},           {SIGN_CRYSTAL, "crystal"}};

/* A held direction moves the cursor this many cells at a time. */
enum { STRIDE = 2 };

typedef struct Map {
    Cell cursor, centre;
    Chart chart;
    Box box;
} Map;

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    if (game_world(&ui->game)->phase == PHASE_PLAY)
        prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.walk"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Map *map = screen->state;
    const Grid *grid = &game_world(&ui->game)->grid;
    bool pointed = (event->kind == INPUT_POINTER_MOVED || event_is_click(event)) && box_contains(map->box, event->at);
    Direction direction = event->kind == INPUT_PRESSED ? direction_of_action(event->action) : DIRECTION_NONE;
    Cell cell = pointed ? chart_cell_at(&map->chart, event->at)
                        : cell_ahead(map->cursor, direction, event->repeat ? STRIDE : 1);
    map->cursor = (Cell){int_clamp(cell.x, 0, grid->width - 1), int_clamp(cell.y, 0, grid->height - 1)};
    if (direction) map->centre = map->cursor;
    if (event_toggles(event, INPUT_MAP) ||
        (event_is_press(event, INPUT_CONFIRM) && cell_equal(cell, world_knight(game_world(&ui->game))->physics.cell)))
        screen_close(ui, screen);
    else if (event_is_press(event, INPUT_CONFIRM) || (pointed && event_is_click(event)))
        ui->roots->walk_to(ui, map->cursor);
    return false;
}

static void draw_legend(Kit *kit, DrawList *list, const World *world, Box box) {
    box = box_centred_in(box, box.width - PADDING, LEGEND_ROW * (float)COUNT_OF(LEGEND));
    float height = box.height / (float)COUNT_OF(LEGEND);
    for (int32_t i = 0; i < COUNT_OF(LEGEND); i++) {
        Box row = box_cut_top(&box, height);
        chart_draw_sign(list, world, box_centred_in(box_cut_left(&row, LEGEND_ROW + 4), 14, 14), LEGEND[i].sign, true);
        label_draw(list, row, style_text(SIZE_SMALL + 1, PAINT_MUTED), ui_text_in(kit, "map", LEGEND[i].id));
    }
}

static const char *describe_task(Kit *kit, const World *world) {
    const TaskDef *task = defs_task(world->defs, world->floor.task.kind);
    return UI_FILL(kit, "map.task", {"goal", .english = task->goal},
                   {"description", .english = task->head.description});
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    Map *map = screen->state;
    const World *world = game_world(&ui->game);
    const char *title = UI_FILL(&ui->kit, "map.heading",
                                {"region", .english = defs_region(world->defs, world->floor.region)->head.name},
                                {"floor", .number = world->floor.number});
    map->box = page_draw(list, ui->kit.body, WIDTH, ui->kit.body.height, title);
    if (road_chart_applies(world)) {
        road_chart_draw(&ui->kit, list, world, 0, box_cut_top(&map->box, ROAD_STRIP_HEIGHT));
        box_cut_top(&map->box, GAP);
    }
    draw_legend(&ui->kit, list, world, box_cut_right(&map->box, LEGEND_WIDTH));
    if (world_has_open_task(world))
        passage_draw_centred(list, box_cut_bottom(&map->box, TASK_HEIGHT),
                             centred(style_prose(SIZE_TEXT - 1, PAINT_TASK)), describe_task(&ui->kit, world));
    map->chart = chart_fit(&ui->kit, world, map->box, map->centre, LEAST_CELL);
    map->chart.pictures = true;
    Box first = chart_cell_box(&map->chart, map->chart.first), end = chart_cell_box(&map->chart, map->chart.end);
    draw_box(list, &(BoxDraw){.box = {first.x, first.y, end.x - first.x, end.y - first.y},
                              .radius = 6,
                              .fill = rgba_faded(PAINT_WELL, 0.3f)});
    chart_draw(&map->chart, list, world);
    Box cursor = box_inset(chart_cell_box(&map->chart, map->cursor), -6);
    draw_box(list, &(BoxDraw){.box = cursor, .radius = 5, .border = PAINT_GOLD, .border_width = 2});
}

static const ScreenType MAP = {
    .name = "map", .state_size = sizeof(Map), .build = build, .handle = handle, .draw = draw};

void map_open(Ui *ui) {
    Map *map = screen_open(ui, &MAP)->state;
    map->cursor = map->centre = world_knight(game_world(&ui->game))->physics.cell;
}
