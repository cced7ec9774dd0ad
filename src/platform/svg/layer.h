/* The pixels that shapes are painted on. A group that fades, or is clipped or masked, gets a layer of its own. */
#pragma once

#include "platform/svg/paint.h"

typedef struct SvgLayer {
    Bitmap bitmap;
    int32_t left, top, right, bottom; /* of what has been painted; the last two lie past it */
} SvgLayer;

/* Takes a clear bitmap, which stays the caller's. */
SvgLayer svg_layer_on(Bitmap bitmap);

/* A clear one of the same size, for svg_layer_free. */
SvgLayer svg_layer_like(const SvgLayer *other);
void svg_layer_free(SvgLayer *layer);

/* Paints part of a row, which a shape covers by so many 255ths. */
void svg_layer_paint(SvgLayer *layer, const SvgPaint *paint, int32_t x, int32_t y, int32_t length, uint32_t coverage);

/* Keeps each pixel as far as the mask is opaque there, or else as far as it is bright. */
void svg_layer_mask(SvgLayer *layer, const SvgLayer *mask, bool by_brightness);
void svg_layer_lay_over(SvgLayer *under, const SvgLayer *layer, float opacity);
