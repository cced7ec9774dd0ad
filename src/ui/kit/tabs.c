#include "ui/kit/tabs.h"

#include "ui/kit/kit.h"

static const float CONTROL_HEIGHT = 24, CONTROL_ROOM = 66, LEAST_HEIGHT_FOR_TITLE = 480;

enum { MOST_SHOWN = 6 };

void tabs_label(Kit *kit, Tabs *tabs, const char *group, const char *const *ids, int32_t count) {
    tabs->labels = arena_copy(&kit->scratch, ids, (size_t)count * sizeof *ids);
    tabs->count = count;
    for (int32_t i = 0; i < count; i++) tabs->labels[i] = ui_text_in(kit, group, ids[i]);
}

/* Empty for a tab that is out of view. */
static Box tab_box(const Tabs *tabs, int32_t index) {
    int32_t shown = int_min(tabs->count, MOST_SHOWN);
    int32_t first = int_clamp(tabs->current - shown / 2, 0, tabs->count - shown);
    if (index < first || index >= first + shown) return (Box){0};
    float width = (tabs->box.width - 2 * CONTROL_ROOM) / (float)shown;
    return (Box){tabs->box.x + CONTROL_ROOM + width * (float)(index - first), tabs->box.y, width, tabs->box.height};
}

static int32_t wanted_tab(const Tabs *tabs, const InputEvent *event) {
    int32_t step = event_is_press(event, INPUT_ALTERNATE) ? 1 : event_step(event, INPUT_PREVIOUS_PAGE, INPUT_NEXT_PAGE);
    if (event_is_click(event) && box_contains(tabs->box, event->at)) {
        for (int32_t i = 0; i < tabs->count; i++)
            if (box_contains(tab_box(tabs, i), event->at)) return i;
        step = event->at.x < box_centre(tabs->box).x ? -1 : 1;
    }
    return (tabs->current + tabs->count + step) % tabs->count;
}

bool tabs_handle(Kit *kit, Tabs *tabs, const InputEvent *event) {
    if (!tabs->count) return false;
    int32_t wanted = wanted_tab(tabs, event);
    if (wanted == tabs->current) return false;
    tabs->current = wanted;
    kit_sound(kit, "ui-move");
    return true;
}

InputEvent tabs_sideways(InputEvent event) {
    if (event.action == INPUT_LEFT) event.action = INPUT_PREVIOUS_PAGE;
    if (event.action == INPUT_RIGHT) event.action = INPUT_NEXT_PAGE;
    return event;
}

static void draw_control(Kit *kit, DrawList *list, Box box, InputAction action) {
    ControlLabel label = input_prompt(kit->input, action);
    float width = control_width(kit, label, CONTROL_HEIGHT);
    if (width <= box.width) control_draw(kit, list, box_centred_in(box, width, CONTROL_HEIGHT), label);
}

void tabs_draw(Kit *kit, Tabs *tabs, DrawList *list, Box *room) {
    Box strip = box_cut_top(room, TABS_HEIGHT);
    strip.height -= GAP;
    tabs->box = strip;
    draw_control(kit, list, box_cut_left(&strip, CONTROL_ROOM), INPUT_PREVIOUS_PAGE);
    draw_control(kit, list, box_cut_right(&strip, CONTROL_ROOM), INPUT_NEXT_PAGE);
    for (int32_t i = 0; i < tabs->count; i++) {
        if (box_is_empty(tab_box(tabs, i))) continue;
        Box box = box_inset(tab_box(tabs, i), 2);
        bool current = i == tabs->current, hovered = kit->pointing && box_contains(box, kit->pointer);
        draw_box(list, &(BoxDraw){.box = box, .radius = box.height, .fill = current ? PAINT_BRASS : PAINT_WELL});
        Rgba colour = hovered ? PAINT_GOLD : PAINT_MUTED;
        if (current) colour = PAINT_INK;
        label_draw(list, box_centred_in(box, box.width - GAP, box.height), centred(style_text(SIZE_TEXT - 1, colour)),
                   tabs->labels[i]);
    }
}

Box tabs_draw_page(Kit *kit, Tabs *tabs, DrawList *list, Vec2 size, const char *title) {
    Box room = page_draw(list, kit->body, size.x, size.y, kit->body.height < LEAST_HEIGHT_FOR_TITLE ? NULL : title);
    tabs_draw(kit, tabs, list, &room);
    return room;
}
