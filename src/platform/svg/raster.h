/* Filling and stroking a path. FreeType does both, as it does for glyphs. */
#pragma once

#include "platform/svg/layer.h"
#include "platform/svg/path.h"

/* Each thread needs its own. */
typedef struct SvgRaster SvgRaster;

SvgRaster *svg_raster_open(void);
void svg_raster_close(SvgRaster *raster);

/* One shape to be painted. The scope gives the stroke's width, caps and joins, and whether edges are crisp. */
typedef struct SvgMark {
    const SvgScope *scope;
    const Path *path;
    Matrix to_pixels;
    const SvgPaint *paint;
    SvgLayer *layer;
} SvgMark;

void svg_raster_fill(SvgRaster *raster, SvgMark mark, bool is_even_odd);
void svg_raster_stroke(SvgRaster *raster, SvgMark mark);
