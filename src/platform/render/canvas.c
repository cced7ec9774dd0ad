/* Finds the pixels that a quad covers, and blends its colours onto them. */
#include "platform/render/canvas.h"

#include <math.h>

#include "platform/colour_filter.h"

/* A box narrower than this is not worth splitting into edges and a flat middle. */
enum { SPLIT_BOXES_FROM = 24 };

typedef struct Span {
    int32_t left, right;
} Span;

static const Ints LANE_INDEX = {0, 1, 2, 3};

/* Without its alpha, a pixel adds. */
static Pixel blend_mask(const Quad *quad) {
    return quad->additive ? 0x00ffffff : UINT32_MAX;
}

/* `step` is 1 to blend a row of pixels, or 0 to repeat the first four. Lanes past the end blend as clear. */
static inline void blend(Pixel *to, const Pixel *from, int32_t step, int32_t count, Pixel mask) {
    for (; count >= LANES; count -= LANES, to += LANES, from += step * LANES)
        pixels_store(to, pixels_over(pixels_load(from) & mask, pixels_load(to)));
    if (count > 0)
        pixels_store(to, pixels_over(pixels_load(from) & mask & (Pixels)(LANE_INDEX < count), pixels_load(to)));
}

static void fill(Pixel *to, Pixel colour, int32_t count) {
    Pixel four[LANES] = {colour, colour, colour, colour};
    if (colour >> 24 == 255)
        for (; count >= LANES; count -= LANES, to += LANES) pixels_store(to, pixels_load(four));
    if (colour) blend(to, four, 0, count, UINT32_MAX);
}

/* Most of a frame is this: terrain, standing sprites and text. */
static void blit(const Canvas *canvas, const Quad *quad) {
    const Image *image = quad->image;
    Box whole = box_around(quad->centre, quad->image_size.x, quad->image_size.y);
    Box part = box_intersect(box_inset(whole, IMAGE_BORDER), quad->clip);
    if (box_is_empty(part)) return;
    int32_t width = (int32_t)part.width;
    const Pixel *from = image->pixels + (int32_t)(part.y - whole.y) * image->width + (int32_t)(part.x - whole.x);
    Pixel *to = canvas_row(canvas, (int32_t)part.y) + (int32_t)part.x;
    Pixel multiplier = pixel_of(quad->colour);
    for (int32_t rows = (int32_t)part.height; rows > 0; rows--, from += image->width, to += canvas->stride) {
        const Pixel *row = from;
        if (multiplier != UINT32_MAX) {
            for (int32_t x = 0; x < width; x += LANES)
                pixels_store(canvas->scratch + x, pixels_multiply(pixels_load(from + x), pixels_all(multiplier)));
            row = canvas->scratch;
        }
        if (image->opaque && quad->colour.a == 255 && !quad->additive)
            memcpy(to, row, (size_t)width * sizeof *to);
        else
            blend(to, row, 1, width, blend_mask(quad));
    }
}

static Span span_within(Span span, float from, float to) {
    float left = (float)span.left, right = (float)span.right;
    return (Span){(int32_t)float_clamp(from, left, right), (int32_t)float_clamp(to + 1, left, right)};
}

/* The part of a span where |slope * (x - centre) + offset| is at most `reach`. */
static Span span_between_sides(Span span, float centre, float slope, float offset, float reach) {
    if (fabsf(slope) < 1e-3f) return span;
    float middle = centre - offset / slope, half = reach / fabsf(slope);
    return span_within(span, middle - half, middle + half);
}

/* Leaves out the empty corners around a turned or round quad. */
static Span span_on_row(const Quad *quad, int32_t y) {
    Span span = {(int32_t)quad->clip.x, (int32_t)(quad->clip.x + quad->clip.width)};
    float down = (float)y + 0.5f - quad->centre.y;
    if (quad->kind == QUAD_GLOW || quad->kind == QUAD_SWIRL) {
        float share = down / quad->half_size.y;
        float half = quad->half_size.x * sqrtf(float_max(1 - share * share, 0));
        return span_within(span, quad->centre.x - half, quad->centre.x + half);
    }
    if (quad->axis.y == 0) return span;
    float fringe = quad->kind == QUAD_BOX ? quad->box.softness : 0;
    span = span_between_sides(span, quad->centre.x, quad->axis.x, down * quad->axis.y, quad->half_size.x + fringe);
    return span_between_sides(span, quad->centre.x, -quad->axis.y, down * quad->axis.x, quad->half_size.y + fringe);
}

static void paint_span(const Canvas *canvas, const Quad *quad, int32_t y, Span span) {
    if (span.left >= span.right) return;
    Pixel *out = canvas->scratch;
    switch ((QuadKind)quad->kind) {
    case QUAD_IMAGE: shade_image(quad, y, span.left, span.right, out); break;
    case QUAD_BOX: shade_box(quad, y, span.left, span.right, out); break;
    case QUAD_GLOW: shade_glow(quad, y, span.left, span.right, out); break;
    case QUAD_WATER: shade_water(quad, canvas->time, y, span.left, span.right, out); break;
    case QUAD_SWIRL: shade_swirl(quad, canvas->time, y, span.left, span.right, out); break;
    case QUAD_HAZE: return;
    }
    blend(canvas_row(canvas, y) + span.left, out, 1, span.right - span.left, blend_mask(quad));
}

/* The part of an upright box's row that is all one colour: clear of its corners, border and soft edge. */
static Span flat_middle(const Quad *quad, int32_t y, Span span) {
    float edge = quad->box.border_width + quad->box.softness / 2, radius = quad->box.radius;
    float half = quad->half_size.x - float_max(radius, edge);
    float into_corner = float_max(fabsf((float)y + 0.5f - quad->centre.y) - (quad->half_size.y - radius), 0);
    if (into_corner < radius - edge) half += sqrtf((radius - edge) * (radius - edge) - into_corner * into_corner);
    return span_within(span, quad->centre.x - half + 1, quad->centre.x + half - 1);
}

static void paint_box_row(const Canvas *canvas, const Quad *quad, int32_t y, Span span) {
    Span middle = flat_middle(quad, y, span);
    if (middle.left >= middle.right) {
        paint_span(canvas, quad, y, span);
        return;
    }
    paint_span(canvas, quad, y, (Span){span.left, middle.left});
    paint_span(canvas, quad, y, (Span){middle.right, span.right});
    shade_box(quad, y, middle.left, middle.left + 1, canvas->scratch);
    fill(canvas_row(canvas, y) + middle.left, canvas->scratch[0] & blend_mask(quad), middle.right - middle.left);
}

static bool is_plain_rectangle(const Quad *quad) {
    return quad->box.radius == 0 && quad->box.border_width == 0 && quad->box.softness == 1 &&
           float_min(quad->half_size.x, quad->half_size.y) >= 0.5f && pixel_of(quad->colour) == pixel_of(quad->second);
}

static void fill_rectangle(const Canvas *canvas, const Quad *quad) {
    Box part = box_intersect(box_around(quad->centre, 2 * quad->half_size.x, 2 * quad->half_size.y), quad->clip);
    Pixel colour = pixel_of(quad->colour) & blend_mask(quad);
    for (int32_t y = (int32_t)part.y; y < (int32_t)(part.y + part.height); y++)
        fill(canvas_row(canvas, y) + (int32_t)part.x, colour, (int32_t)part.width);
}

void canvas_draw_quad(const Canvas *canvas, const Quad *quad) {
    bool upright_box = quad->kind == QUAD_BOX && quad->axis.y == 0 && quad->box.sweep == 0;
    if (upright_box && is_plain_rectangle(quad)) {
        fill_rectangle(canvas, quad);
    } else if (quad->kind == QUAD_IMAGE && !quad->second.a && quad->picture.dissolve == 0 && quad_is_aligned(quad)) {
        blit(canvas, quad);
    } else {
        bool split = upright_box && quad->clip.width >= SPLIT_BOXES_FROM;
        for (int32_t y = (int32_t)quad->clip.y; y < (int32_t)(quad->clip.y + quad->clip.height); y++)
            (split ? paint_box_row : paint_span)(canvas, quad, y, span_on_row(quad, y));
    }
}

static inline Floats channel_of(Pixels pixels, int32_t shift) {
    return __builtin_convertvector((Ints)(pixels >> shift & 255), Floats);
}

static inline Pixels weigh(const float weights[3], Floats red, Floats green, Floats blue) {
    Floats sum = red * weights[0] + green * weights[1] + blue * weights[2] + 0.5f;
    return (Pixels) __builtin_convertvector(floats_min(floats_max(sum, floats_all(0)), floats_all(255)), Ints);
}

void canvas_filter(const Canvas *canvas, ColourFilter filter) {
    if (filter == FILTER_NONE) return;
    const ColourMatrix matrix = colour_filter_matrix(filter);
    for (int32_t y = 0; y < canvas->height; y++)
        for (Pixel *at = canvas_row(canvas, y), *end = at + canvas->width; at < end; at += LANES) {
            Pixels pixels = pixels_load(at);
            Floats red = channel_of(pixels, 16), green = channel_of(pixels, 8), blue = channel_of(pixels, 0);
            pixels_store(at, weigh(matrix.rows[0], red, green, blue) << 16 |
                                 weigh(matrix.rows[1], red, green, blue) << 8 |
                                 weigh(matrix.rows[2], red, green, blue));
        }
}
