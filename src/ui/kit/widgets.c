#include "ui/kit/widgets.h"

static const float PANEL_RADIUS = 12, RIM_WIDTH = 2, LEAST_SHRINK = 0.66f, SCROLLBAR_WIDTH = 5, ROUNDING = 0.01f;

void panel_draw(DrawList *list, Box box) {
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = PANEL_RADIUS,
                              .fill = rgba_faded(PAINT_PANEL, 0.95f),
                              .fill_bottom = rgba_faded(PAINT_PANEL_FOOT, 0.95f),
                              .border = PAINT_RIM,
                              .border_width = RIM_WIDTH});
}

void rule_draw(DrawList *list, Box box) {
    draw_rect(list, box_centred_in(box, box.width, 1.5f), rgba_faded(PAINT_RIM, 0.55f));
}

Box page_draw(DrawList *list, Box within, float width, float height, const char *title) {
    Box box = box_centred_in(within, width, height);
    panel_draw(list, box);
    Box room = box_inset(box, PADDING);
    if (!title) return room;
    Box head = box_cut_top(&room, TITLE_HEIGHT);
    Box foot = box_cut_bottom(&head, 2 * GAP);
    label_draw(list, head, centred(style_title(SIZE_TITLE)), title);
    rule_draw(list, foot);
    draw_box(list, &(BoxDraw){.box = box_centred_in(foot, 7, 7), .fill = PAINT_BRASS, .rotation = QUARTER_TURN / 2});
    return room;
}

void highlight_draw(DrawList *list, Box box) {
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = 9,
                              .fill = PAINT_SELECTED,
                              .fill_bottom = rgba_mix(PAINT_SELECTED, PAINT_PANEL, 0.45f),
                              .border = PAINT_BRASS,
                              .border_width = 1.5f});
}

void pill_draw(DrawList *list, Box box, bool hovered, bool dimmed) {
    Rgba rim = hovered ? PAINT_GOLD : PAINT_RIM;
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = box.height,
                              .fill = rgba_faded(hovered ? PAINT_SELECTED : PAINT_PANEL_FOOT, 0.94f),
                              .border = dimmed ? PAINT_WELL : rim,
                              .border_width = RIM_WIDTH});
}

static float bar_radius(Box box) {
    return float_min(box.height / 2, 8);
}

void bar_draw_part(DrawList *list, Box box, float from, float to, Rgba colour) {
    from = float_clamp(from, 0, 1);
    to = float_clamp(to, 0, 1);
    if (to <= from) return;
    draw_push_clip(list, (Box){box.x + box.width * from, box.y - 1, box.width * (to - from), box.height + 2});
    draw_box(list, &(BoxDraw){.box = box,
                              .radius = bar_radius(box),
                              .fill = rgba_mix(colour, PAINT_WHITE, 0.12f),
                              .fill_bottom = rgba_mix(colour, PAINT_INK, 0.16f)});
    draw_pop_clip(list);
}

void bar_draw(DrawList *list, Box box, float share, Rgba colour) {
    draw_box(list, &(BoxDraw){.box = box, .radius = bar_radius(box), .fill = PAINT_WELL});
    bar_draw_part(list, box, 0, share, colour);
}

void icon_draw(DrawList *list, Box box, const char *sprite) {
    float side = float_min(box.width, box.height);
    draw_sprite(list, sprite, &(SpriteDraw){.box = box_centred_in(box, side, side)});
}

void icon_draw_on(DrawList *list, Box box, const char *sprite, Rgba colour) {
    float side = float_min(box.width, box.height);
    if (colour.a > 0) draw_rect(list, box_centred_in(box, side, side), colour);
    icon_draw(list, box, sprite);
}

void scrollbar_draw(DrawList *list, Box box, int32_t first, int32_t shown, int32_t total) {
    if (shown >= total) return;
    Box track = box_cut_right(&box, SCROLLBAR_WIDTH), thumb = track;
    thumb.height = float_max(track.height * (float)shown / (float)total, 3 * SCROLLBAR_WIDTH);
    thumb.y += (track.height - thumb.height) * (float)first / (float)(total - shown);
    draw_box(list, &(BoxDraw){.box = track, .radius = SCROLLBAR_WIDTH, .fill = PAINT_WELL});
    draw_box(list, &(BoxDraw){.box = thumb, .radius = SCROLLBAR_WIDTH, .fill = PAINT_BRASS});
}

Box label_draw(DrawList *list, Box box, TextStyle style, const char *text) {
    float width = fonts_width(list->fonts, style, text);
    if (width > box.width) style.size *= float_max(box.width / width, LEAST_SHRINK);
    return draw_text_in(list, box, style, text);
}

static TextStyle shrunk_to_fit(const DrawList *list, Box box, TextStyle style, const char *text) {
    float least = style.size * LEAST_SHRINK;
    while (style.size - 1 >= least && fonts_wrapped_height(list->fonts, style, text, box.width) > box.height + ROUNDING)
        style.size--;
    return style;
}

bool label_fits(const DrawList *list, float width, TextStyle style, const char *text) {
    return fonts_width(list->fonts, style, text) * LEAST_SHRINK <= width;
}

void name_draw(DrawList *list, Box box, TextStyle style, const char *text) {
    if (label_fits(list, box.width, style, text)) {
        label_draw(list, box, style, text);
        return;
    }
    style.size *= float_min(box.height / 2 / fonts_line_height(style), LEAST_SHRINK);
    passage_draw_centred(list, box, style, text);
}

float passage_draw(DrawList *list, Box box, TextStyle style, const char *text) {
    return draw_paragraph(list, box, shrunk_to_fit(list, box, style, text), text);
}

void passage_draw_centred(DrawList *list, Box box, TextStyle style, const char *text) {
    style = shrunk_to_fit(list, box, style, text);
    float height = fonts_wrapped_height(list->fonts, style, text, box.width);
    draw_paragraph(list, box_centred_in(box, box.width, height + ROUNDING), style, text);
}

void fact_draw(DrawList *list, Box box, float size, const char *label, const char *value, Rgba colour) {
    TextStyle style = flush_right(style_text(size, colour));
    float width = float_min(fonts_width(list->fonts, style, value), box.width * 0.65f);
    label_draw(list, box_cut_right(&box, width), style, value);
    box.width -= GAP;
    label_draw(list, box, style_prose(size, PAINT_MUTED), label);
}

static Box *box_of(DrawCommand *command) {
    switch (command->kind) {
    case DRAW_SPRITE: return &command->sprite.box;
    case DRAW_TEXT: return &command->text.box;
    case DRAW_SURFACE: return &command->surface.box;
    case DRAW_BOX:
    case DRAW_GLOW: break;
    }
    return &command->box.box;
}

Box draw_bounds_since(DrawList *list, int32_t mark) {
    Vec2 least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
    for (int32_t i = mark; i < draw_mark(list); i++) {
        Box box = *box_of(&list->commands[LAYER_UI][i]);
        if (box_is_empty(box)) continue;
        least = (Vec2){float_min(least.x, box.x), float_min(least.y, box.y)};
        most = (Vec2){float_max(most.x, box.x + box.width), float_max(most.y, box.y + box.height)};
    }
    return most.x > least.x ? (Box){least.x, least.y, most.x - least.x, most.y - least.y} : (Box){0};
}

void draw_fade_since(DrawList *list, int32_t mark, float opacity, float drop) {
    draw_dim_since(list, mark, opacity);
    for (int32_t i = mark; i < draw_mark(list); i++) {
        DrawCommand *command = &list->commands[LAYER_UI][i];
        box_of(command)->y += drop;
        command->clip.height += float_max(drop, 0);
    }
}

static void scale_command(DrawCommand *command, float scale) {
    command->clip = box_scaled(command->clip, scale);
    *box_of(command) = box_scaled(*box_of(command), scale);
    if (command->kind == DRAW_TEXT) command->text.style.size *= scale;
    if (command->kind != DRAW_BOX) return;
    command->box.radius *= scale;
    command->box.border_width *= scale;
    command->box.softness *= scale;
}

void draw_scale_since(DrawList *list, int32_t mark, float scale) {
    for (int32_t i = mark; i < draw_mark(list); i++) scale_command(&list->commands[LAYER_UI][i], scale);
}
