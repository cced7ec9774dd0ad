/* One band of a frame, from the background to the colour filter. */
#include "base/memory/array.h"
#include "platform/draw/colour_filter.h"
#include "platform/software/canvas_parts.h"

static void clear(const Canvas *canvas, Rgba colour) {
    colour.a = 255;
    Pixels pixels = pixels_all(pixel_of(colour));
    for (int32_t y = canvas->top; y < canvas->bottom; y++)
        for (Pixel *at = canvas_row(canvas, y), *end = at + canvas->width; at < end; at += LANES)
            pixels_store(at, pixels);
}

static void draw_pass(const Canvas *canvas, const Scene *scene, Pass pass) {
    Box band = canvas_band(canvas);
    for (int32_t i = 0; i < arrcount(scene->quads[pass]); i++) {
        Box clip = scene->quads[pass][i].clip;
        if (clip.y >= band.y + band.height || clip.y + clip.height <= band.y) continue;
        Quad quad = scene->quads[pass][i];
        quad.clip = box_intersect(clip, band);
        if (quad.kind == QUAD_IMAGE)
            canvas_draw_image(canvas, quad);
        else
            canvas_draw_shape(canvas, quad, scene->list->time);
    }
}

INLINED Pixels weigh(const float weights[3], Floats red, Floats green, Floats blue) {
    return (Pixels)ints_of(floats_clamp(red * weights[0] + green * weights[1] + blue * weights[2] + 0.5f, 0, 255));
}

static void filter(const Canvas *canvas, ColourFilter kind) {
    if (kind == FILTER_NONE) return;
    const ColourMatrix matrix = colour_filter_matrix(kind);
    for (int32_t y = canvas->top; y < canvas->bottom; y++)
        for (Pixel *at = canvas_row(canvas, y), *end = at + canvas->width; at < end; at += LANES) {
            Pixels pixels = pixels_load(at);
            Floats red = pixels_byte(pixels, 2), green = pixels_byte(pixels, 1), blue = pixels_byte(pixels, 0);
            pixels_store(at, weigh(matrix.rows[0], red, green, blue) << 16 |
                                 weigh(matrix.rows[1], red, green, blue) << 8 |
                                 weigh(matrix.rows[2], red, green, blue));
        }
}

void canvas_paint(const Canvas *canvas, const Scene *scene) {
    clear(canvas, scene->list->lighting.darkness);
    draw_pass(canvas, scene, PASS_WORLD);
    canvas_light(canvas, scene);
    draw_pass(canvas, scene, PASS_OVERLAY);
    draw_pass(canvas, scene, PASS_UI);
    filter(canvas, scene->list->filter);
}
