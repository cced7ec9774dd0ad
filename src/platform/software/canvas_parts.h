/* What the canvas's own files share: above all the loop that finds a quad's pixels and blends a shader onto them. */
#pragma once

#include <math.h>

#include "platform/software/canvas.h"
#include "platform/software/lanes.h"

#ifdef WIDE_LANES
#define canvas_paint wide_canvas_paint
#define canvas_draw_image wide_canvas_draw_image
#define canvas_draw_shape wide_canvas_draw_shape
#define canvas_light wide_canvas_light
#endif

/* A quad comes by value, so that the compiler knows that no store changes it. Its clip lies within the band. */
void canvas_draw_image(const Canvas *canvas, Quad quad);
void canvas_draw_shape(const Canvas *canvas, Quad quad, float time);

/* Heat haze, lights, fog, shade and vignette. */
void canvas_light(const Canvas *canvas, const Scene *scene);

static inline Pixel *canvas_scratch_row(const Canvas *canvas, int32_t index) {
    return canvas->scratch + (ptrdiff_t)index * canvas_scratch_width(canvas->width);
}

static inline Box canvas_band(const Canvas *canvas) {
    return (Box){0, (float)canvas->top, (float)canvas->width, (float)(canvas->bottom - canvas->top)};
}

/* From `first` up to `end`, across or down. */
typedef struct PixelSpan {
    int32_t first, end;
} PixelSpan;

static inline PixelSpan columns_of(Box box) {
    return (PixelSpan){(int32_t)box.x, (int32_t)(box.x + box.width)};
}

static inline PixelSpan rows_of(Box box) {
    return (PixelSpan){(int32_t)box.y, (int32_t)(box.y + box.height)};
}

static inline PixelSpan span_within(PixelSpan span, float from, float to) {
    float first = (float)span.first, end = (float)span.end;
    return (PixelSpan){(int32_t)float_clamp(from, first, end), (int32_t)float_clamp(to + 1, first, end)};
}

/* The part of a span where |slope * (x - centre) + offset| is at most `reach`. */
static inline PixelSpan span_between_sides(PixelSpan span, float centre, float slope, float offset, float reach) {
    if (fabsf(slope) < 1e-3f) return span;
    float middle = centre - offset * (1 / slope), half = reach / fabsf(slope);
    return span_within(span, middle - half, middle + half);
}

/* Leaves out the empty corners around a turned quad, which paints `fringe` beyond its edge. */
INLINED PixelSpan span_on_row(const Quad *quad, int32_t y, float fringe) {
    PixelSpan span = columns_of(quad->clip);
    if (quad->axis.y == 0) return span;
    float down = (float)y + 0.5f - quad->centre.y;
    span = span_between_sides(span, quad->centre.x, quad->axis.x, down * quad->axis.y, quad->half_size.x + fringe);
    return span_between_sides(span, quad->centre.x, -quad->axis.y, down * quad->axis.x, quad->half_size.y + fringe);
}

/* LANES points in a quad's own frame: from its centre, along its sides. */
typedef struct Points {
    Floats x, y;
} Points;

INLINED Points points_at(const Quad *quad, int32_t x, int32_t y) {
    Floats across = floats_from_pixel(x) - quad->centre.x;
    float down = (float)y + 0.5f - quad->centre.y;
    return (Points){across * quad->axis.x + down * quad->axis.y, down * quad->axis.x - across * quad->axis.y};
}

/* From 1 at the centre of the ellipse that fills an upright quad, to 0 at its edge and beyond. */
INLINED Floats inside_at(const Quad *quad, Floats x, int32_t y) {
    Floats across = (x - quad->centre.x) * (1 / quad->half_size.x);
    float down = ((float)y + 0.5f - quad->centre.y) * (1 / quad->half_size.y);
    return floats_max(1 - down * down - across * across, floats_all(0));
}

INLINED Floats glow_at(const Quad *quad, Floats x, int32_t y) {
    Floats inside = inside_at(quad, x, y);
    return inside * inside * inside;
}

/* The colours of LANES pixels from (x, y) on. It is inlined into paint_span, and so costs no call. */
typedef Pixels Shader(const void *context, int32_t x, int32_t y);

typedef enum Blend { BLEND_OVER, BLEND_ADD, BLEND_REPLACE } Blend;

static inline Blend blend_of(const Quad *quad) {
    return quad->additive ? BLEND_ADD : BLEND_OVER;
}

INLINED void paint_span(Pixel *row, int32_t y, PixelSpan span, Blend blend, Shader *shader, const void *context) {
    /* A premultiplied pixel with zero alpha is added to what lies under it. */
    Pixel kept = blend == BLEND_ADD ? 0x00ffffff : UINT32_MAX;
    for (int32_t x = span.first; x < span.end; x += LANES) {
        Pixels colours = shader(context, x, y) & kept, under = pixels_load(row + x);
        if (blend != BLEND_REPLACE) colours = pixels_over(colours, under);
        pixels_store(row + x, pixels_select(LANE_INDEX < span.end - x, colours, under));
    }
}
