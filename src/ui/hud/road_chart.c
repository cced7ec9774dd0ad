#include "ui/hud/road_chart.h"

#include "ui/kit/widgets.h"
#include "ui/kit/words.h"

static const float ARROW_WIDTH = 18, CARD_GAP = 4, MOST_HEIGHT = 74, PASSED_OPACITY = 0.45f;
enum { MOST_COLUMNS = 4 };

bool road_chart_applies(const World *world) {
    Leg *legs = floor_def(world) ? road_legs(world, 0) : NULL;
    bool has_legs = arrcount(legs) > 0;
    arrfree(legs);
    return has_legs;
}

const char *road_title(Kit *kit, const World *world, Ref road) {
    const char *title = ui_translated(kit, defs_road(world->defs, road)->head.name);
    Leg *legs = road_legs(world, road);
    for (int32_t i = 0; i < arrcount(legs); i++) {
        if (legs[i].road != road || !legs[i].boss) continue;
        title = UI_FILL(kit, "road.leg", {"region", .english = defs_region(world->defs, legs[i].region)->head.name},
                        {"boss", .english = defs_enemy(world->defs, legs[i].boss)->head.name});
    }
    arrfree(legs);
    return title;
}

static void draw_leg(const Kit *kit, DrawList *list, const World *world, const Leg *leg, Box box, bool is_current) {
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = 6,
                              .fill = is_current ? PAINT_SELECTED : PAINT_WELL,
                              .border = PAINT_GOLD,
                              .border_width = is_current ? 1.5f : 0});
    Box head = box_inset(box, 2);
    const DefHead *boss = &defs_enemy(world->defs, leg->boss)->head;
    if (leg->boss) icon_draw(list, box_cut_left(&head, float_min(head.height, head.width / 4)), boss->sprite);
    head = box_centred_in(head, head.width - 2 * CARD_GAP, 2 * SIZE_LARGE);
    if (leg->boss)
        label_draw(list, box_cut_bottom(&head, head.height / 2), style_text(SIZE_SMALL, PAINT_HURT),
                   ui_translated(kit, boss->name));
    label_draw(list, head, style_text(SIZE_SMALL, PAINT_CREAM),
               ui_translated(kit, defs_region(world->defs, leg->region)->head.name));
}

/* How many legs, from this one on, are ways over the same floors. */
static int32_t count_ways(const Leg *legs, int32_t from) {
    int32_t end = from;
    while (end < arrcount(legs) && legs[end].first == legs[from].first) end++;
    return end - from;
}

static int32_t count_columns(const Leg *legs, int32_t from) {
    int32_t columns = 0;
    for (; from < arrcount(legs); from += count_ways(legs, from)) columns++;
    return columns;
}

void road_chart_draw(Kit *kit, DrawList *list, const World *world, Ref choice, Box box) {
    Leg *legs = road_legs(world, choice);
    int32_t floor = world->floor.number + (world->phase == PHASE_TRAVEL && !floor_is_last(world)), at = 0;
    while (count_columns(legs, at) > MOST_COLUMNS && legs[at].last < floor) at += count_ways(legs, at);
    int32_t columns = int_min(count_columns(legs, at), MOST_COLUMNS);
    float width = (box.width + ARROW_WIDTH) / (float)columns - ARROW_WIDTH;
    for (int32_t column = 0; column < columns; column++) {
        if (column)
            label_draw(list, box_cut_left(&box, ARROW_WIDTH), centred(style_text(SIZE_LARGE, PAINT_GOLD)),
                       ui_text(kit, "road.then"));
        Box stack = box_cut_left(&box, width);
        int32_t ways = count_ways(legs, at), mark = draw_mark(list);
        float height = float_min((stack.height + CARD_GAP) / (float)ways, MOST_HEIGHT);
        stack = box_centred_in(stack, width, height * (float)ways - CARD_GAP);
        for (const Leg *leg = &legs[at]; leg < &legs[at + ways]; leg++) {
            draw_leg(kit, list, world, leg, box_cut_top(&stack, height - CARD_GAP),
                     leg->first <= floor && floor <= leg->last);
            box_cut_top(&stack, CARD_GAP);
        }
        if (legs[at].last < floor) draw_fade_since(list, mark, PASSED_OPACITY, 0);
        at += ways;
    }
    arrfree(legs);
}
