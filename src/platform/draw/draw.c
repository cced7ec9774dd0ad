#include "platform/draw/draw.h"

#include <math.h>
#include <string.h>

#include "base/memory/array.h"
#include "platform/text/glyphs.h"

static const char ELLIPSIS[] = "…";

/* Lets text fit a box that was sized by measuring it, despite rounding. */
static const float FIT_TOLERANCE = 0.05f;

void draw_begin(DrawList *list, Fonts *fonts, Vec2 size) {
    DrawList fresh = {
        .lighting = {.ambient = rgba_hex(0xffffff), .darkness = rgba_hex(0x0e0c18)},
        .fonts = fonts,
        .size = size,
        .lights = list->lights,
        .fog.visibility = list->fog.visibility,
        .strings = list->strings,
        .clips = {{0, 0, size.x, size.y}},
    };
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        fresh.commands[layer] = list->commands[layer];
        arrclear(fresh.commands[layer]);
        arrsetcap(fresh.commands[layer], DRAW_USUAL_COMMANDS);
    }
    arrclear(fresh.lights);
    buffer_truncate(&fresh.strings, 0);
    *list = fresh;
}

void draw_free(DrawList *list) {
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) arrfree(list->commands[layer]);
    arrfree(list->lights);
    arrfree(list->fog.visibility);
    buffer_free(&list->strings);
    *list = (DrawList){0};
}

void draw_push_clip(DrawList *list, Box box) {
    ENSURE(list->clip_depth + 1 < DRAW_CLIP_DEPTH);
    list->clips[list->clip_depth + 1] = box_intersect(list->clips[list->clip_depth], box);
    list->clip_depth++;
}

void draw_pop_clip(DrawList *list) {
    ENSURE(list->clip_depth > 0);
    list->clip_depth--;
}

int32_t draw_mark(const DrawList *list) {
    return arrcount(list->commands[list->layer]);
}

void draw_dim_since(DrawList *list, int32_t mark, float opacity) {
    for (int32_t i = mark; i < draw_mark(list); i++) {
        DrawCommand *command = &list->commands[list->layer][i];
        if (command->kind == DRAW_SPRITE) {
            command->sprite.fade = 1 - (1 - command->sprite.fade) * opacity;
        } else if (command->kind == DRAW_TEXT) {
            command->text.style.colour = rgba_faded(command->text.style.colour, opacity);
        } else if (command->kind != DRAW_SURFACE) {
            command->box.fill = rgba_faded(command->box.fill, opacity);
            command->box.fill_bottom = rgba_faded(command->box.fill_bottom, opacity);
            command->box.border = rgba_faded(command->box.border, opacity);
        }
    }
}

/* Its string is whatever is appended to the list's strings next. */
static DrawCommand *add_command(DrawList *list, DrawKind kind) {
    DrawCommand *command = arraddnptr(list->commands[list->layer], 1);
    command->kind = kind;
    command->string = (int32_t)list->strings.length;
    command->clip = list->clips[list->clip_depth];
    return command;
}

void draw_sprite(DrawList *list, const char *id, const SpriteDraw *sprite) {
    add_command(list, DRAW_SPRITE)->sprite = *sprite;
    if (!id) id = "";
    buffer_append(&list->strings, id, strlen(id) + 1);
}

void draw_box(DrawList *list, const BoxDraw *box) {
    add_command(list, DRAW_BOX)->box = *box;
}

void draw_rect(DrawList *list, Box box, Rgba colour) {
    draw_box(list, &(BoxDraw){.box = box, .fill = colour});
}

void draw_circle(DrawList *list, Vec2 centre, float radius, Rgba colour) {
    draw_box(list, &(BoxDraw){.box = box_around(centre, 2 * radius, 2 * radius), .radius = radius, .fill = colour});
}

void draw_ring(DrawList *list, Vec2 centre, float radius, float width, Rgba colour) {
    Box box = box_around(centre, 2 * radius, 2 * radius);
    draw_box(list, &(BoxDraw){.box = box, .radius = radius, .border = colour, .border_width = width});
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, float width, Rgba colour) {
    Vec2 along = {to.x - from.x, to.y - from.y};
    Vec2 middle = {from.x + along.x / 2, from.y + along.y / 2};
    Box box = box_around(middle, hypotf(along.x, along.y) + width, width);
    draw_box(list, &(BoxDraw){.box = box, .radius = width, .fill = colour, .rotation = atan2f(along.y, along.x)});
}

void draw_glow(DrawList *list, Vec2 centre, float radius, Rgba colour) {
    add_command(list, DRAW_GLOW)->box = (BoxDraw){.box = box_around(centre, 2 * radius, 2 * radius), .fill = colour};
}

void draw_surface(DrawList *list, const SurfaceDraw *surface) {
    add_command(list, DRAW_SURFACE)->surface = *surface;
}

void draw_light(DrawList *list, Vec2 centre, float radius, Rgba colour, float intensity) {
    bool reaches_screen = !box_is_empty(box_intersect(list->clips[0], box_around(centre, 2 * radius, 2 * radius)));
    if (reaches_screen && intensity > 0) arrput(list->lights, ((PointLight){centre, radius, intensity, colour}));
}

uint8_t *draw_fog(DrawList *list, Vec2 origin, float cell_size, int32_t columns, int32_t rows) {
    ENSURE(cell_size > 0 && columns > 0 && rows > 0);
    size_t cells = (size_t)columns * (size_t)rows;
    list->fog = (FogGrid){origin, cell_size, columns, rows, list->fog.visibility};
    arrsetlen(list->fog.visibility, cells);
    return memset(list->fog.visibility, 0, cells);
}

/* The share of a width that lies to the left of the point that text is aligned on. */
static float align_share(TextStyle style) {
    if (style.align == TEXT_CENTRE) return 0.5f;
    return style.align == TEXT_RIGHT ? 1.0f : 0.0f;
}

static Box add_line(DrawList *list, Vec2 at, TextStyle style, TextLine line, bool shortened) {
    Box box = {at.x - line.width * align_share(style), at.y, line.width, fonts_line_height(style)};
    if (line.length == 0 && !shortened) return box;
    DrawCommand *command = add_command(list, DRAW_TEXT);
    command->text.box = box;
    command->text.style = style;
    command->text.shortened = shortened;
    buffer_append(&list->strings, line.start, line.length);
    if (shortened) buffer_add_text(&list->strings, ELLIPSIS);
    buffer_add_char(&list->strings, '\0');
    return box;
}

/* As much of the first line of `text` as fits before an ellipsis. */
static Box add_shortened_line(DrawList *list, Vec2 at, float width, TextStyle style, const char *text) {
    float ellipsis = fonts_width(list->fonts, style, ELLIPSIS);
    TextLine line = {.start = text};
    GlyphWalk walk = {.fonts = list->fonts, .face = style.face, .text = text};
    while (glyph_walk_next(&walk) && walk.character != '\n' && walk.end * style.size + ellipsis <= width)
        if (walk.character != ' ') line = (TextLine){text, (size_t)(walk.text - text), walk.end * style.size};
    line.width += ellipsis;
    return add_line(list, at, style, line, true);
}

Box draw_text(DrawList *list, Vec2 at, TextStyle style, const char *text) {
    return add_line(list, at, style, (TextLine){text, strlen(text), fonts_width(list->fonts, style, text)}, false);
}

Box draw_text_in(DrawList *list, Box box, TextStyle style, const char *text) {
    Vec2 at = {box.x + box.width * align_share(style), box.y + (box.height - fonts_line_height(style)) / 2};
    TextLine line = {text, strlen(text), fonts_width(list->fonts, style, text)};
    if (line.width <= box.width + FIT_TOLERANCE) return add_line(list, at, style, line, false);
    return add_shortened_line(list, at, box.width, style, text);
}

float draw_paragraph(DrawList *list, Box box, TextStyle style, const char *text) {
    float used = 0, step = fonts_line_height(style);
    for (TextLine line; fonts_next_line(list->fonts, style, &text, box.width, &line);) {
        Vec2 at = {box.x + box.width * align_share(style), box.y + used};
        used += step;
        if (*text && box.height > 0 && used + step > box.height + FIT_TOLERANCE) {
            add_shortened_line(list, at, box.width, style, line.start);
            break;
        }
        add_line(list, at, style, line, false);
    }
    return used;
}
