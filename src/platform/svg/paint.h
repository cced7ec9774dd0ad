/* What a shape is filled or stroked with: a colour or a gradient. */
#pragma once

#include "platform/svg/values.h"

enum { PAINT_RAMP_SIZE = 256 };

typedef enum SvgPaintKind { SVG_PAINT_NONE, SVG_PAINT_COLOUR, SVG_PAINT_LINEAR, SVG_PAINT_RADIAL } SvgPaintKind;
typedef enum SvgSpread { SVG_SPREAD_PAD, SVG_SPREAD_REFLECT, SVG_SPREAD_REPEAT } SvgSpread;

typedef struct SvgPaint {
    SvgPaintKind kind;
    Pixel colour;

    /* A gradient runs from x = 0 to x = 1, or from its focus to the circle of radius 1 round the origin. */
    Matrix from_pixels;
    Vec2 focus;
    SvgSpread spread;
    Pixel ramp[PAINT_RAMP_SIZE];
} SvgPaint;

/* `which` is SVG_FILL or SVG_STROKE. `bounds` are the shape's, in the user's units. */
void svg_paint_read(const SvgScope *scope, SvgAttribute which, float opacity, Box bounds, Matrix to_pixels,
                    SvgPaint *paint);

/* A gradient's colour in the middle of a pixel. */
Pixel svg_gradient_at(const SvgPaint *paint, int32_t x, int32_t y);
