/* How a menu looks, and where its rows lie. */
#include "ui/kit/kit.h"
#include "ui/kit/menu.h"

static const float DIAL_WIDTH = 250, ARROW_WIDTH = 24, SHORTCUT_WIDTH = 24, DETAIL_HEIGHT = 62, BAR_HEIGHT = 10;

static float row_height(const Menu *menu) {
    return menu->row_height > 0 ? menu->row_height : ROW_HEIGHT;
}

float menu_height(const Menu *menu) {
    return row_height(menu) * (float)arrcount(menu->rows);
}

Box menu_row_box(const Menu *menu, int32_t index) {
    if (index < menu->first || index >= menu->first + menu->shown) return (Box){0};
    float scrollbar = menu->shown < arrcount(menu->rows) ? GAP : 0;
    return (Box){menu->box.x, menu->box.y + row_height(menu) * (float)(index - menu->first),
                 menu->box.width - scrollbar, row_height(menu)};
}

Box menu_dial_box(Box row) {
    return box_cut_right(&row, float_min(DIAL_WIDTH, row.width / 2));
}

static void draw_arrow(DrawList *list, Box box, float way, Rgba colour) {
    Vec2 centre = box_centre(box), tip = {centre.x + 3 * way, centre.y};
    draw_line(list, (Vec2){centre.x - 3 * way, centre.y - 6}, tip, 2.5f, colour);
    draw_line(list, (Vec2){centre.x - 3 * way, centre.y + 6}, tip, 2.5f, colour);
}

static void draw_dial(DrawList *list, Box box, const MenuRow *row, TextStyle style, bool selected) {
    Rgba arrows = selected ? PAINT_GOLD : PAINT_DISABLED;
    draw_arrow(list, box_cut_left(&box, ARROW_WIDTH), -1, arrows);
    draw_arrow(list, box_cut_right(&box, ARROW_WIDTH), 1, arrows);
    if (!row->has_share) {
        label_draw(list, box, centred(style), row->value ? row->value : "");
        return;
    }
    if (row->value) label_draw(list, box_cut_right(&box, box.width * 0.3f), flush_right(style), row->value);
    bar_draw(list, box_centred_in(box, box.width - GAP, BAR_HEIGHT), row->share, PAINT_BRASS);
}

static Rgba label_colour(const MenuRow *row, bool selected) {
    if (row->disabled) return PAINT_DISABLED;
    if (row->colour.a) return row->colour;
    return selected ? PAINT_GOLD : PAINT_CREAM;
}

static void draw_row(Kit *kit, const Menu *menu, int32_t index, DrawList *list) {
    const MenuRow *row = &menu->rows[index];
    Box box = menu_row_box(menu, index);
    bool selected = index == menu->selected && !row->heading;
    if (selected) highlight_draw(list, box_inset(box, 1));
    if (row->starts_group && index > menu->first)
        rule_draw(list, (Box){box.x + PADDING, box.y - 1, box.width - 2 * PADDING, 2});
    if (row->leads_on)
        draw_arrow(list, (Box){box.x + box.width - ARROW_WIDTH - GAP, box.y, ARROW_WIDTH, box.height}, 1,
                   selected ? PAINT_GOLD : PAINT_MUTED);
    Rgba colour = label_colour(row, selected);
    TextStyle style = row->heading ? style_title(SIZE_TEXT + 2) : style_text(SIZE_TEXT, colour);
    if (row->adjustable) {
        draw_dial(list, menu_dial_box(box), row, style, selected);
        box.width -= menu_dial_box(box).width;
    }
    box.width -= row->reserved;
    box = box_centred_in(box, box.width - 2 * GAP - 4, box.height);
    if (row->shortcut && input_device(kit->input) != DEVICE_PAD)
        draw_text_in(list, box_cut_left(&box, SHORTCUT_WIDTH), style_text(SIZE_SMALL, PAINT_BRASS),
                     (char[]){row->shortcut, 0});
    if (row->icon) {
        icon_draw(list, box_inset(box_cut_left(&box, box.height), 2), row->icon);
        box_cut_left(&box, GAP / 2.0f);
    }
    if (row->value && !row->adjustable) {
        TextStyle value = flush_right(style_text(SIZE_TEXT - 2, selected ? PAINT_CREAM : PAINT_MUTED));
        float width = float_min(fonts_width(list->fonts, value, row->value), box.width * 0.6f);
        label_draw(list, box_cut_right(&box, width), value, row->value);
        box.width -= GAP;
    }
    label_draw(list, box, menu->centred ? centred(style) : style, row->label);
}

static void scroll_to_selected(Menu *menu) {
    /* One row beyond it stays in view, so that headings show and the end is never a surprise. */
    int32_t count = arrcount(menu->rows), beyond = menu->shown > 2 ? 1 : 0;
    menu->first = int_clamp(menu->first, menu->selected + beyond - menu->shown + 1, menu->selected - beyond);
    menu->first = int_clamp(menu->first, 0, count - menu->shown);
}

void menu_draw(Kit *kit, Menu *menu, DrawList *list, Box box) {
    int32_t count = arrcount(menu->rows);
    menu->box = box;
    menu->shown = int_min(int_max((int32_t)(box.height / row_height(menu) + 0.01f), 1), count);
    /* Rows must not slide away from under the mouse. */
    if (!kit->pointing || box_is_empty(menu_row_box(menu, menu->selected))) scroll_to_selected(menu);
    menu->first = int_clamp(menu->first, 0, count - menu->shown);
    for (int32_t i = menu->first; i < menu->first + menu->shown; i++) draw_row(kit, menu, i, list);
    scrollbar_draw(list, box, menu->first, menu->shown, count);
}

void menu_draw_with_detail(Kit *kit, Menu *menu, DrawList *list, Box box) {
    Box foot = box_cut_bottom(&box, DETAIL_HEIGHT);
    rule_draw(list, box_cut_top(&foot, 2 * GAP));
    const char *text = menu_selected(menu)->detail;
    passage_draw(list, foot, centred(style_prose(SIZE_TEXT - 2, PAINT_MUTED)), text ? text : "");
    menu_draw(kit, menu, list, box);
}

void menu_draw_page(Kit *kit, Menu *menu, DrawList *list, float width, const char *title) {
    float detail = 0;
    for (int32_t i = 0; i < arrcount(menu->rows); i++)
        if (menu->rows[i].detail) detail = DETAIL_HEIGHT;
    Box room = page_draw(list, kit->body, width, PAGE_TRIM + menu_height(menu) + detail, title);
    if (detail > 0)
        menu_draw_with_detail(kit, menu, list, room);
    else
        menu_draw(kit, menu, list, room);
}
