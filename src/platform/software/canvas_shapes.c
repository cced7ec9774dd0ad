/* Boxes, glows, water and swirls, as shaders/quad.frag draws them. */
#include "platform/software/canvas_parts.h"

/* A box narrower than this is not worth splitting into edges and a flat middle. */
enum { SPLIT_BOXES_FROM = 6 * LANES };

/* What the shaders here are given. */
typedef struct ShapeBrush {
    Quad quad;
    Pixel colour, bottom_colour, border_colour;
    float time;
} ShapeBrush;

/* Clockwise from the top, from 0 to 1: an arctangent, to a three-thousandth of a turn. */
INLINED Floats turns_of(Points at) {
    Floats across = floats_abs(at.x), down = floats_abs(at.y);
    Floats slope = floats_min(across, down) / (floats_max(across, down) + 1e-9f);
    Floats turns = slope * (0.125f + (1 - slope) * (0.03895f + 0.01055f * slope));
    turns = floats_select(across > down, 0.25f - turns, turns);
    turns = floats_select(at.y > 0, 0.5f - turns, turns);
    return floats_select(at.x < 0, 1 - turns, turns);
}

INLINED Pixels shade_flat(const void *colour, int32_t x, int32_t y) {
    (void)x, (void)y;
    return pixels_all(*(const Pixel *)colour);
}

INLINED Pixels shade_box(const void *context, int32_t x, int32_t y) {
    const ShapeBrush *brush = context;
    const Quad *quad = &brush->quad;
    Points at = points_at(quad, x, y);
    Floats zero = floats_all(0);
    Floats beyond_x = floats_abs(at.x) - (quad->half_size.x - quad->box.radius);
    Floats beyond_y = floats_abs(at.y) - (quad->half_size.y - quad->box.radius);
    Floats distance = floats_length(floats_max(beyond_x, zero), floats_max(beyond_y, zero)) +
                      floats_min(floats_max(beyond_x, beyond_y), zero) - quad->box.radius;
    float sharpness = 1 / quad->box.softness;
    Floats coverage = floats_saturate(0.5f - distance * sharpness);
    if (sharpness < 1) coverage = floats_ease(coverage);
    if (quad->box.sweep > 0)
        coverage *= floats_saturate((quad->box.sweep - turns_of(at)) * FULL_TURN * floats_length(at.x, at.y) + 0.5f);
    Pixels colour = pixels_all(brush->colour);
    if (brush->colour != brush->bottom_colour)
        colour = pixels_mix(colour, pixels_all(brush->bottom_colour),
                            weights_of(floats_saturate(at.y * (0.5f / quad->half_size.y) + 0.5f)));
    if (quad->box.border_width > 0) {
        Floats on_border = floats_saturate(0.5f + (distance + quad->box.border_width) * sharpness);
        colour = pixels_over(pixels_scale(pixels_all(brush->border_colour), weights_of(on_border)), colour);
    }
    return pixels_scale(colour, weights_of(coverage));
}

INLINED Pixels shade_glow(const void *context, int32_t x, int32_t y) {
    const ShapeBrush *brush = context;
    return pixels_scale(pixels_all(brush->colour), weights_of(glow_at(&brush->quad, floats_from_pixel(x), y)));
}

INLINED Pixels shade_water(const void *context, int32_t x, int32_t y) {
    const ShapeBrush *brush = context;
    float scale = 1 / brush->quad.water.scale, time = brush->time;
    Floats across = (floats_from_pixel(x) - brush->quad.water.anchor.x) * scale;
    Floats down = floats_all(((float)y + 0.5f - brush->quad.water.anchor.y) * scale);
    Floats swell = floats_wave(across * 0.83f + (0.22f * floats_wave(down * 0.71f + time * 0.13f) + time * 0.07f));
    Floats ripple = floats_wave(down * 1.9f - time * 0.16f + 0.3f * floats_wave(across * 0.57f - time * 0.11f));
    Floats crest = floats_saturate(ripple * 0.9f + swell * 0.6f - 0.6f);
    return pixels_scale(pixels_all(brush->colour), weights_of(floats_saturate(crest * crest * crest * 1.4f)));
}

INLINED Pixels shade_swirl(const void *context, int32_t x, int32_t y) {
    const ShapeBrush *brush = context;
    Points at = points_at(&brush->quad, x, y);
    at = (Points){at.x / brush->quad.half_size.x, at.y / brush->quad.half_size.y};
    Floats radius = floats_length(at.x, at.y);
    Floats arms = 0.5f + 0.5f * floats_wave(turns_of(at) * 3 + radius * 1.8f + brush->time * 0.7f);
    Floats shine = floats_saturate(arms * arms + floats_saturate(1 - radius * 3));
    return pixels_scale(pixels_all(brush->colour), weights_of(shine * floats_saturate((1 - radius) * 3)));
}

INLINED void fill_span(Pixel *row, PixelSpan span, Blend blend, Pixel colour) {
    if (colour) paint_span(row, 0, span, blend, shade_flat, &colour);
}

/* How far from its centre a row of an upright box is at least `depth` inside the edge, which may be negative. */
INLINED float half_row_inside(const Quad *quad, int32_t y, float depth) {
    float radius = quad->box.radius, arc = radius - depth, half = quad->half_size.x - float_max(radius, depth);
    float into_corner = float_max(fabsf((float)y + 0.5f - quad->centre.y) - (quad->half_size.y - radius), 0);
    return into_corner < arc ? half + sqrtf(arc * arc - into_corner * into_corner) : half;
}

/* Only the two ends of a row need working out: clear of the corners, border and soft edge it is all one colour. */
static void draw_wide_box(const Canvas *canvas, ShapeBrush brush) {
    const Quad *quad = &brush.quad;
    PixelSpan rows = rows_of(quad->clip);
    for (int32_t y = rows.first; y < rows.end; y++) {
        Pixel *row = canvas_row(canvas, y);
        float outer = half_row_inside(quad, y, -quad->box.softness / 2);
        float inner = half_row_inside(quad, y, quad->box.border_width + quad->box.softness / 2);
        PixelSpan whole = span_within(columns_of(quad->clip), quad->centre.x - outer, quad->centre.x + outer);
        PixelSpan middle = span_within(whole, quad->centre.x - inner + 1, quad->centre.x + inner - 1);
        middle.end = int_max(middle.end, middle.first);
        paint_span(row, y, (PixelSpan){whole.first, middle.first}, blend_of(quad), shade_box, &brush);
        paint_span(row, y, (PixelSpan){middle.end, whole.end}, blend_of(quad), shade_box, &brush);
        fill_span(row, middle, blend_of(quad), shade_box(&brush, middle.first, y)[0]);
    }
}

static void draw_rectangle(const Canvas *canvas, ShapeBrush brush) {
    const Quad *quad = &brush.quad;
    Box part = box_intersect(box_around(quad->centre, 2 * quad->half_size.x, 2 * quad->half_size.y), quad->clip);
    PixelSpan rows = rows_of(part);
    for (int32_t y = rows.first; y < rows.end; y++)
        fill_span(canvas_row(canvas, y), columns_of(part), blend_of(quad), brush.colour);
}

INLINED void draw_rows(const Canvas *canvas, const ShapeBrush *brush, float fringe, Shader *shader) {
    const Quad *quad = &brush->quad;
    PixelSpan rows = rows_of(quad->clip);
    for (int32_t y = rows.first; y < rows.end; y++)
        paint_span(canvas_row(canvas, y), y, span_on_row(quad, y, fringe), blend_of(quad), shader, brush);
}

/* The ellipse that fills the quad. */
INLINED void draw_round(const Canvas *canvas, const ShapeBrush *brush, Shader *shader) {
    const Quad *quad = &brush->quad;
    PixelSpan rows = rows_of(quad->clip);
    for (int32_t y = rows.first; y < rows.end; y++) {
        float share = ((float)y + 0.5f - quad->centre.y) * (1 / quad->half_size.y);
        float half = quad->half_size.x * sqrtf(float_max(1 - share * share, 0));
        PixelSpan span = span_within(columns_of(quad->clip), quad->centre.x - half, quad->centre.x + half);
        paint_span(canvas_row(canvas, y), y, span, blend_of(quad), shader, brush);
    }
}

static void draw_any_box(const Canvas *canvas, ShapeBrush brush) {
    const Quad *quad = &brush.quad;
    bool upright = quad->axis.y == 0 && quad->box.sweep == 0;
    bool plain = quad->box.radius == 0 && quad->box.border_width == 0 && quad->box.softness == 1 &&
                 float_min(quad->half_size.x, quad->half_size.y) >= 0.5f && brush.colour == brush.bottom_colour;
    if (upright && plain)
        draw_rectangle(canvas, brush);
    else if (upright && quad->clip.width >= SPLIT_BOXES_FROM)
        draw_wide_box(canvas, brush);
    else
        draw_rows(canvas, &brush, quad->box.softness, shade_box);
}

void canvas_draw_shape(const Canvas *canvas, Quad quad, float time) {
    const ShapeBrush brush = {quad, pixel_of(quad.colour), pixel_of(quad.second), pixel_of(quad.border), time};
    switch ((QuadKind)quad.kind) {
    case QUAD_BOX: draw_any_box(canvas, brush); break;
    case QUAD_GLOW: draw_round(canvas, &brush, shade_glow); break;
    case QUAD_WATER: draw_rows(canvas, &brush, 0, shade_water); break;
    case QUAD_SWIRL: draw_round(canvas, &brush, shade_swirl); break;
    case QUAD_IMAGE:
    case QUAD_HAZE: break;
    }
}
