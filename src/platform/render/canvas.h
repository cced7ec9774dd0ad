/* Drawing a scene on the processor. SDL's own software renderer has no fast path for tinted, scaled or multiplied
 * pixels, which is most of this game's; these routines mirror the shaders, four pixels at a time. */
#pragma once

#include "platform/render/lanes.h"
#include "platform/render/scene.h"

/* Rows have at least LANES spare pixels at their end, so no loop needs a scalar tail. */
typedef struct Canvas {
    Pixel *pixels;
    int32_t width, height, stride;
    Pixel *scratch; /* one row */
    float time;
} Canvas;

/* The light pass's memory, kept from frame to frame. A zeroed one is ready. */
typedef struct LightMap {
    struct Shine *nodes; /* growable arrays, both */
    Pixel *rows;
} LightMap;

static inline Pixel *canvas_row(const Canvas *canvas, int32_t y) {
    return canvas->pixels + (ptrdiff_t)y * canvas->stride;
}

void canvas_draw_quad(const Canvas *canvas, const Quad *quad);

/* Each of these stores what a quad of its kind puts on row `y`, from `left` up to `right`, in `out`. */
void shade_image(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out);
void shade_box(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out);
void shade_glow(const Quad *quad, int32_t y, int32_t left, int32_t right, Pixel *out);
void shade_water(const Quad *quad, float time, int32_t y, int32_t left, int32_t right, Pixel *out);
void shade_swirl(const Quad *quad, float time, int32_t y, int32_t left, int32_t right, Pixel *out);

/* Whether an image lies pixel on pixel, so that its rows can be used as they are. */
bool quad_is_aligned(const Quad *quad);

/* Heat haze, lights, fog, shade and vignette. */
void canvas_light(const Canvas *canvas, const Scene *scene, LightMap *map);
void light_map_free(LightMap *map);

void canvas_filter(const Canvas *canvas, ColourFilter filter);
