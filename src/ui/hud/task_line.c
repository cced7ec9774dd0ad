#include "ui/hud/task_line.h"

static const float HEIGHT = 32, ICON = 22, BAR_WIDTH = 104, BAR_HEIGHT = 20;

/* A bar with more parts than this is not divided. */
enum { MOST_PARTS = 6 };

static void draw_progress(Kit *kit, DrawList *list, const Task *task, Box bar) {
    bar_draw(list, bar, (float)task->progress / (float)task->needs, rgba_mix(PAINT_TASK, PAINT_INK, 0.3f));
    for (int32_t part = 1; part < task->needs && task->needs <= MOST_PARTS; part++)
        draw_rect(list, (Box){bar.x + bar.width * (float)part / (float)task->needs - 1, bar.y, 2, bar.height},
                  rgba_faded(PAINT_INK, 0.7f));
    label_draw(list, bar, outlined(centred(style_text(SIZE_SMALL, PAINT_CREAM))),
               UI_FILL(kit, "hud.progress", {"progress", .number = task->progress}, {"needs", .number = task->needs}));
}

Box task_line_draw(Kit *kit, DrawList *list, const World *world, Box *column) {
    const Task *task = &world->floor.task;
    const char *goal = ui_translated(kit, defs_task(world->defs, task->kind)->goal);
    TextStyle style = style_text(SIZE_TEXT - 1, PAINT_CREAM);
    float bar = task->needs > 1 ? float_min(BAR_WIDTH, column->width / 5) : 0;
    float trim = ICON + 3 * GAP + (bar > 0 ? bar + GAP : 0);
    float width = fonts_width(list->fonts, style, goal) + trim + 1;
    float height = width > column->width ? HEIGHT + SIZE_TEXT : HEIGHT;
    Box plate = box_centred_in(box_cut_top(column, height + 4), width, height);
    draw_box(list, &(BoxDraw){.box = plate,
                              .radius = HEIGHT / 2,
                              .fill = rgba_faded(PAINT_PANEL, 0.92f),
                              .border = rgba_faded(PAINT_TASK, 0.8f),
                              .border_width = 1.5f});
    Box box = box_centred_in(plate, plate.width - 2 * GAP, plate.height - 4);
    icon_draw(list, box_cut_left(&box, ICON), "effects/pennant");
    box_cut_left(&box, GAP / 2.0f);
    if (bar > 0) draw_progress(kit, list, task, box_centred_in(box_cut_right(&box, bar), bar, BAR_HEIGHT));
    passage_draw_centred(list, box, style, goal);
    return plate;
}

Card task_card(const Kit *kit, const World *world, Ref task) {
    const DefHead *head = &defs_task(world->defs, task)->head;
    return (Card){"effects/pennant", ui_translated(kit, head->name),
                  .description = ui_translated(kit, head->description)};
}
