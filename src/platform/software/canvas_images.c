/* Sprites and glyphs, as shaders/quad.frag draws them: pixel on pixel, stretched or turned. */
#include "platform/software/canvas_parts.h"

static const Pixel EMBER = 0xffffc060;

/* What the shaders here are given. */
typedef struct ImageBrush {
    Quad quad;
    const Pixel *pixels;
    int32_t stride;
    int32_t left, top; /* of the image on the screen, if it lies pixel on pixel */
    Pixel tint, flash, flash_weight;
    bool is_plain;       /* no tint, fade, flash or dissolve */
    Pixel *row, *places; /* for stretching: the image's row in hand, and where each column of the screen is on it */
} ImageBrush;

/* Where pixels fall on the image, from 0 to 1. */
INLINED Points image_points(const Quad *quad, int32_t x, int32_t y) {
    Points points = points_at(quad, x, y);
    return (Points){points.x * (0.5f / quad->half_size.x) + 0.5f, points.y * (0.5f / quad->half_size.y) + 0.5f};
}

/* A place along a side of an image, in 256ths of a pixel. Off the image it is on the clear border. */
INLINED Ints texel_place(Floats share, float side) {
    return ints_of(floats_clamp(share * (side * WHOLE) - WHOLE / 2.0f, 0, (side - 1) * WHOLE - 1));
}

INLINED Pixels recolour(Pixels pixels, Pixel colour, Pixels weights) {
    return pixels_mix(pixels, pixels_scale(pixels_all(colour), pixels_alpha_weights(pixels)), weights);
}

INLINED Pixels dissolve(Pixels pixels, Points at, float amount) {
    Floats noise = 0.5f + 0.25f * (floats_wave(at.x * 3.1f + 0.4f * floats_wave(at.y * 2.3f)) +
                                   floats_wave(at.y * 3.7f + 0.4f * floats_wave(at.x * 2.9f)));
    Floats margin = noise - (amount * 1.15f - 0.15f);
    pixels = recolour(pixels, EMBER, weights_of(floats_saturate(1.5f - margin * 10)));
    return pixels_scale(pixels, weights_of(floats_saturate(margin * 25)));
}

INLINED Pixels dress(const ImageBrush *brush, Pixels pixels, int32_t x, int32_t y) {
    if (brush->is_plain) return pixels;
    pixels = pixels_multiply(pixels, pixels_all(brush->tint));
    if (brush->flash_weight) pixels = recolour(pixels, brush->flash, pixels_all(brush->flash_weight));
    float dissolved = brush->quad.picture.dissolve;
    return dissolved > 0 ? dissolve(pixels, image_points(&brush->quad, x, y), dissolved) : pixels;
}

INLINED Pixels shade_bare(const void *context, int32_t x, int32_t y) {
    const ImageBrush *brush = context;
    return pixels_load(brush->pixels + (ptrdiff_t)(y - brush->top) * brush->stride + (x - brush->left));
}

INLINED Pixels shade_aligned(const void *context, int32_t x, int32_t y) {
    return dress(context, shade_bare(context, x, y), x, y);
}

INLINED Pixels shade_stretched(const void *context, int32_t x, int32_t y) {
    const ImageBrush *brush = context;
    Pixels places = pixels_load(brush->places + x);
    return dress(brush, pixels_between(brush->row, (Ints)(places >> 8), places & 255), x, y);
}

INLINED Pixels shade_turned(const void *context, int32_t x, int32_t y) {
    const ImageBrush *brush = context;
    Points points = image_points(&brush->quad, x, y);
    Ints across = texel_place(points.x, brush->quad.image_size.x);
    Ints down = texel_place(points.y, brush->quad.image_size.y);
    Ints at = (down >> 8) * brush->stride + (across >> 8);
    Pixels upper = pixels_between(brush->pixels, at, (Pixels)across & 255);
    Pixels lower = pixels_between(brush->pixels + brush->stride, at, (Pixels)across & 255);
    return dress(brush, pixels_mix(upper, lower, (Pixels)down & 255), x, y);
}

/* Most of a frame is this: terrain, things at rest and text. */
static void draw_aligned(const Canvas *canvas, ImageBrush brush) {
    const Quad *quad = &brush.quad;
    Box whole = {(float)brush.left, (float)brush.top, quad->image_size.x, quad->image_size.y};
    Box part = box_intersect(box_inset(whole, IMAGE_BORDER), quad->clip);
    PixelSpan rows = rows_of(part), columns = columns_of(part);
    bool hides = quad->image->opaque && quad->colour.a == 255 && !quad->additive && quad->picture.dissolve == 0;
    for (int32_t y = rows.first; y < rows.end; y++) {
        Pixel *row = canvas_row(canvas, y);
        if (hides)
            paint_span(row, y, columns, BLEND_REPLACE, shade_aligned, &brush);
        else if (brush.is_plain)
            paint_span(row, y, columns, blend_of(quad), shade_bare, &brush);
        else
            paint_span(row, y, columns, blend_of(quad), shade_aligned, &brush);
    }
}

/* Scales an upright image in two passes, down and then across, in half the time of the general path. */
static void draw_stretched(const Canvas *canvas, ImageBrush brush) {
    const Quad *quad = &brush.quad;
    PixelSpan rows = rows_of(quad->clip), columns = columns_of(quad->clip);
    brush.row = canvas_scratch_row(canvas, 0);
    brush.places = canvas_scratch_row(canvas, 1);
    for (int32_t x = columns.first; x < columns.end; x += LANES)
        pixels_store(brush.places + x, (Pixels)texel_place(image_points(quad, x, 0).x, quad->image_size.x));
    for (int32_t y = rows.first; y < rows.end; y++) {
        int32_t down = texel_place(image_points(quad, 0, y).y, quad->image_size.y)[0];
        const Pixel *upper = brush.pixels + (ptrdiff_t)(down >> 8) * brush.stride, *lower = upper + brush.stride;
        for (int32_t x = 0; x < brush.stride; x += LANES)
            pixels_store(brush.row + x,
                         pixels_mix(pixels_load(upper + x), pixels_load(lower + x), pixels_all((Pixel)down & 255)));
        paint_span(canvas_row(canvas, y), y, columns, blend_of(quad), shade_stretched, &brush);
    }
}

static void draw_turned(const Canvas *canvas, ImageBrush brush) {
    PixelSpan rows = rows_of(brush.quad.clip);
    for (int32_t y = rows.first; y < rows.end; y++)
        paint_span(canvas_row(canvas, y), y, span_on_row(&brush.quad, y, 0), blend_of(&brush.quad), shade_turned,
                   &brush);
}

void canvas_draw_image(const Canvas *canvas, Quad quad) {
    Rgba flash = quad.second;
    ImageBrush brush = {.quad = quad,
                        .pixels = quad.image->pixels,
                        .stride = quad.image->width,
                        .tint = pixel_of(quad.colour),
                        .flash = pixel_of((Rgba){flash.r, flash.g, flash.b, 255}),
                        .flash_weight = (Pixel)(flash.a + (flash.a >> 7))};
    brush.is_plain = brush.tint == UINT32_MAX && !flash.a && quad.picture.dissolve == 0;
    float left = quad.centre.x - quad.half_size.x, top = quad.centre.y - quad.half_size.y;
    bool true_size = 2 * quad.half_size.x == quad.image_size.x && 2 * quad.half_size.y == quad.image_size.y;
    if (quad.axis.y != 0) {
        draw_turned(canvas, brush);
    } else if (quad.axis.x == 1 && true_size && left == floorf(left) && top == floorf(top)) {
        brush.left = (int32_t)left;
        brush.top = (int32_t)top;
        draw_aligned(canvas, brush);
    } else {
        draw_stretched(canvas, brush);
    }
}
