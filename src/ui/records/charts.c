#include "ui/records/charts.h"

#include <stdlib.h>

#include "ui/hud/names.h"

static const float HEADING_HEIGHT = 28, BAR_ROW = 36, AXIS_HEIGHT = 22, LEAST_FLOOR_WIDTH = 24;
enum { CURVE_COLUMNS = 110 };

typedef struct Bar {
    const char *name, *sprite;
    Rgba backing;
    int64_t amount;
} Bar;

static void draw_bars(Kit *kit, DrawList *list, Box column, const char *heading, const Bar *bars, Rgba colour) {
    label_draw(list, box_cut_top(&column, HEADING_HEIGHT), style_title(SIZE_TEXT + 2), ui_text(kit, heading));
    for (int32_t i = 0; i < arrcount(bars) && column.height >= BAR_ROW; i++) {
        Box row = box_cut_top(&column, BAR_ROW);
        icon_draw_on(list, box_inset(box_cut_left(&row, BAR_ROW), 2), bars[i].sprite, bars[i].backing);
        box_cut_left(&row, 4);
        fact_draw(list, box_cut_top(&row, 23), SIZE_TEXT - 2, ui_capitalised(kit, bars[i].name),
                  ui_number(kit, bars[i].amount), PAINT_CREAM);
        bar_draw(list, box_cut_top(&row, 7), (float)bars[i].amount / float_max((float)bars[0].amount, 1), colour);
    }
}

static Bar dealt_bar(Kit *kit, const World *world, const Dealt *dealt) {
    Bar bar = {ui_translated(kit, dealt->name), dealt->sprite, .amount = dealt->amount};
    switch (dealt->dealer) {
    case DEALER_HERO:
        return (Bar){ui_text(kit, "results.by-hero"), names_face(kit, world, ROLE_KNIGHT, 0).sprite, {0}, bar.amount};
    case DEALER_GROUND: return (Bar){ui_text(kit, "results.by-ground"), "elements/fire", {0}, bar.amount};
    case DEALER_HORDE: return (Bar){ui_text(kit, "results.by-horde"), "elements/trample", {0}, bar.amount};
    case DEALER_GIFT:
    case DEALER_ITEM:
    case DEALER_FRIEND: break;
    }
    return bar;
}

static int most_first(const void *a, const void *b) {
    int64_t first = ((const Bar *)a)->amount, second = ((const Bar *)b)->amount;
    return (first < second) - (first > second);
}

void charts_draw_damage(Kit *kit, DrawList *list, Box box, const Ledger *ledger, const World *world) {
    Bar *bars = NULL;
    for (int32_t i = 0; i < arrcount(ledger->dealt); i++) arrput(bars, dealt_bar(kit, world, &ledger->dealt[i]));
    float width = (box.width - PADDING) / 2;
    draw_bars(kit, list, box_cut_left(&box, width), ledger->replay ? "results.dealt" : "results.unrecorded", bars,
              PAINT_GOLD);
    arrclear(bars);
    for (int32_t i = 0; i < arrcount(world->knight.harms); i++) {
        const Harm *harm = &world->knight.harms[i];
        ItemFace face = names_cause(kit, world, harm->cause);
        Rgba backing = names_terrain_backing(defs_terrain(world->defs, harm->cause.terrain));
        arrput(bars, ((Bar){face.name, face.sprite, backing, harm->amount}));
    }
    if (arrcount(bars)) qsort(bars, arrlenu(bars), sizeof *bars, most_first);
    draw_bars(kit, list, box_cut_right(&box, width), arrcount(bars) ? "end.harms" : "end.unharmed", bars, PAINT_HEALTH);
    arrfree(bars);
}

/* A column stands for many turns, and shows the worst of them. */
static CurvePoint worst_of(const Ledger *ledger, int32_t first, int32_t end) {
    CurvePoint worst = ledger->curve[first];
    for (int32_t i = first; i < int_min(end, arrcount(ledger->curve)); i++) {
        worst.health = float_min(worst.health, ledger->curve[i].health);
        worst.foes = int_max(worst.foes, ledger->curve[i].foes);
    }
    return worst;
}

static void draw_floors(Kit *kit, DrawList *list, Box plot, Box axis, const Ledger *ledger) {
    float turn_width = plot.width / (float)ledger->turns;
    for (int32_t first = 0, end = 0; first < arrcount(ledger->curve); first = end) {
        int32_t floor = ledger->curve[first].floor;
        while (end < arrcount(ledger->curve) && ledger->curve[end].floor == floor) end++;
        Box band = {plot.x + turn_width * (float)first, plot.y, turn_width * (float)(end - first), plot.height};
        if (floor % 2 == 0) draw_rect(list, band, rgba_faded(PAINT_CREAM, 0.05f));
        if (band.width >= LEAST_FLOOR_WIDTH)
            label_draw(list, (Box){band.x, axis.y, band.width, axis.height},
                       centred(style_text(SIZE_SMALL, PAINT_MUTED)), ui_number(kit, floor));
    }
}

static void draw_lines(DrawList *list, Box plot, const Ledger *ledger, int32_t most_foes) {
    int32_t columns = int_min(CURVE_COLUMNS, ledger->turns);
    float width = plot.width / (float)columns, foot = plot.y + plot.height;
    Vec2 points[CURVE_COLUMNS];
    int32_t count = 0;
    for (; count < columns; count++) {
        int32_t first = (int32_t)((int64_t)count * ledger->turns / columns);
        if (first >= arrcount(ledger->curve)) break;
        CurvePoint point = worst_of(ledger, first, (int32_t)((int64_t)(count + 1) * ledger->turns / columns));
        float x = plot.x + width * (float)count,
              height = plot.height * (float)point.foes / (float)int_max(most_foes, 1);
        draw_rect(list, (Box){x, foot - height, width * 0.8f, height}, rgba_faded(PAINT_BRASS, 0.5f));
        points[count] = (Vec2){x + width / 2, foot - plot.height * point.health};
    }
    for (int32_t i = 1; i < count; i++) draw_line(list, points[i - 1], points[i], 2.5f, PAINT_HURT);
}

void charts_draw_curve(Kit *kit, DrawList *list, Box box, const Ledger *ledger) {
    Box heading = box_cut_top(&box, HEADING_HEIGHT), axis = box_cut_bottom(&box, AXIS_HEIGHT);
    if (!ledger->replay) label_draw(list, heading, style_title(SIZE_TEXT + 2), ui_text(kit, "results.unrecorded"));
    if (!arrcount(ledger->curve) || ledger->turns < 1) return;
    int32_t most_foes = worst_of(ledger, 0, arrcount(ledger->curve)).foes;
    label_draw(list, box_cut_left(&heading, heading.width / 2), style_text(SIZE_TEXT - 2, PAINT_HURT),
               ui_text(kit, "results.health"));
    label_draw(list, heading, flush_right(style_text(SIZE_TEXT - 2, PAINT_BRASS)),
               UI_FILL(kit, "results.foes", {"most", .number = most_foes}));
    draw_box(list, &(BoxDraw){.box = box, .radius = 6, .fill = PAINT_INK});
    draw_floors(kit, list, box_inset(box, 4), axis, ledger);
    draw_lines(list, box_inset(box, 4), ledger, most_foes);
}
