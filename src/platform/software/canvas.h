/* Drawing a scene on the processor. SDL's own software renderer has no fast path for tinted, scaled or multiplied
 * pixels, which is most of this game's; these routines mirror the shaders, several pixels at a time. */
#pragma once

#include "platform/render/scene.h"

/* Loops have no scalar tail, so a row needs spare pixels at its end. */
enum { CANVAS_SPARE_PIXELS = IMAGE_SPARE_PIXELS };

/* A frame is drawn in bands of rows. They are independent, and one fits in the processor's cache. */
enum { CANVAS_BAND_ROWS = 64 };

enum { CANVAS_SCRATCH_ROWS = 4, CANVAS_SCRATCH_SPARE_PIXELS = 2 * CANVAS_BAND_ROWS };

/* The whole frame, and the band of it to draw. */
typedef struct Canvas {
    Pixel *pixels;
    int32_t width, height, stride;
    int32_t top, bottom; /* `top` is a multiple of CANVAS_BAND_ROWS */
    Pixel *scratch;      /* CANVAS_SCRATCH_ROWS rows of canvas_scratch_width */
} Canvas;

static inline int32_t canvas_scratch_width(int32_t width) {
    return int_max(width, IMAGE_SIDE_LIMIT) + CANVAS_SCRATCH_SPARE_PIXELS;
}

static inline Pixel *canvas_row(const Canvas *canvas, int32_t y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

typedef void CanvasPainter(const Canvas *canvas, const Scene *scene);

/* Four pixels at a time, on any processor. */
CanvasPainter canvas_paint;

/* With HAS_WIDE_CANVAS: the same source and the same picture, eight pixels at a time. It needs AVX2. */
CanvasPainter wide_canvas_paint;
