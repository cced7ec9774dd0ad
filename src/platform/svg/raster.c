#include "platform/svg/raster.h"

#include <ft2build.h>
#include <math.h>
#include <stdlib.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include "base/memory/array.h"

/* FreeType counts in 64ths of a pixel. Strokes are worked out four times as finely. */
enum { UNITS = 64, STROKE_UNITS = 256, FURTHEST_PIXEL = 16384, MOST_POINTS = 32767 };

/* FreeType has room for the edges of only so many pixels of one row. */
enum { STRIP_WIDTH = 512 };

/* The stroker drops what is shorter than this, and then cannot cap it. */
enum { SHORTEST_STROKE = 4 };

struct SvgRaster {
    FT_Library library;
    FT_Stroker stroker;
};

SvgRaster *svg_raster_open(void) {
    SvgRaster *raster = memory_alloc(1, sizeof *raster);
    ENSURE(FT_Init_FreeType(&raster->library) == 0 && FT_Stroker_New(raster->library, &raster->stroker) == 0);
    return raster;
}

void svg_raster_close(SvgRaster *raster) {
    FT_Stroker_Done(raster->stroker);
    FT_Done_FreeType(raster->library);
    memory_free(raster);
}

static FT_Pos whole_units(float value, float units) {
    return (FT_Pos)floorf(float_clamp(value, -FURTHEST_PIXEL, FURTHEST_PIXEL) * units + 0.5f);
}

static FT_Vector vector_of(Matrix to_pixels, Vec2 point, float units) {
    point = matrix_apply(to_pixels, point);
    return (FT_Vector){whole_units(point.x, units), whole_units(point.y, units)};
}

/* An empty outline with room for so much. False if there is nothing to paint, or too much. */
static bool make_outline(SvgRaster *raster, const SvgMark *mark, FT_UInt points, FT_UInt contours,
                         FT_Outline *outline) {
    const SvgScope *scope = mark->scope;
    if (points > MOST_POINTS)
        return svg_refuse(scope->document, scope->element, "a shape has too many points; simplify it, or split it");
    if (!points || FT_Outline_New(raster->library, points, (FT_Int)contours, outline) != 0) return false;
    outline->n_points = 0;
    outline->n_contours = 0;
    return true;
}

/* Pixel art that is saved as SVG is rows of squares, between which smooth edges would leave seams. */
static void snap_if_crisp(const SvgScope *scope, FT_Outline *outline) {
    if (!svg_says(svg_value(scope, SVG_SHAPE_RENDERING), "crispEdges")) return;
    for (int32_t i = 0; i < outline->n_points; i++)
        if (FT_CURVE_TAG(outline->tags[i]) != FT_CURVE_TAG_ON) return;
    for (int32_t i = 0; i < outline->n_points; i++) {
        FT_Vector *point = &outline->points[i];
        *point = (FT_Vector){(point->x + UNITS / 2) & -UNITS, (point->y + UNITS / 2) & -UNITS};
    }
}

/* By the length of its edges, as a share of the picture, so that the verdict is the same at any size. */
static int64_t work_of(const FT_Outline *outline, Bitmap bitmap) {
    enum { WORK_TO_CROSS = 8 };
    int64_t length = 0;
    for (int32_t i = 1; i < outline->n_points; i++)
        length += labs(outline->points[i].x - outline->points[i - 1].x) +
                  labs(outline->points[i].y - outline->points[i - 1].y);
    return outline->n_points + length * WORK_TO_CROSS / UNITS / int_max(bitmap.width, bitmap.height);
}

static void paint_spans(int y, int count, const FT_Span *spans, void *context) {
    const SvgMark *mark = context;
    for (int i = 0; i < count; i++)
        svg_layer_paint(mark->layer, mark->paint, spans[i].x, y, spans[i].len, spans[i].coverage);
}

/* Frees the outline. */
static void paint_outline(SvgRaster *raster, SvgMark *mark, FT_Outline *outline) {
    Bitmap bitmap = mark->layer->bitmap;
    snap_if_crisp(mark->scope, outline);
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    int32_t right = int_min((int32_t)(box.xMax / UNITS) + 1, bitmap.width);
    FT_Raster_Params params = {.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                               .gray_spans = paint_spans,
                               .user = mark,
                               .clip_box = {.yMin = int_max((int32_t)(box.yMin / UNITS), 0),
                                            .yMax = int_min((int32_t)(box.yMax / UNITS) + 1, bitmap.height)}};
    bool is_wanted =
        svg_spend(mark->scope->document, work_of(outline, bitmap)) && params.clip_box.yMin < params.clip_box.yMax;
    for (int32_t left = int_max((int32_t)(box.xMin / UNITS), 0); is_wanted && left < right; left += STRIP_WIDTH) {
        params.clip_box.xMin = left;
        params.clip_box.xMax = int_min(left + STRIP_WIDTH, right);
        if (FT_Outline_Render(raster->library, outline, &params) != 0)
            is_wanted = svg_refuse(mark->scope->document, mark->scope->element, "a shape is too intricate to fill");
    }
    FT_Outline_Done(raster->library, outline);
}

static void add_point(FT_Outline *outline, FT_Vector point, bool is_control) {
    outline->points[outline->n_points] = point;
    outline->tags[outline->n_points] = is_control ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON;
    outline->contours[outline->n_contours - 1] = outline->n_points++;
}

void svg_raster_fill(SvgRaster *raster, SvgMark mark, bool is_even_odd) {
    const PathStep *steps = mark.path->steps;
    FT_UInt points = 0, contours = 0;
    for (int32_t i = 0; i < arrcount(steps); i++) {
        points += steps[i].verb == PATH_CURVE ? 3 : 1;
        contours += steps[i].verb == PATH_MOVE;
    }
    FT_Outline outline;
    if (!make_outline(raster, &mark, points, contours, &outline)) return;
    for (int32_t i = 0; i < arrcount(steps); i++) {
        if (steps[i].verb == PATH_MOVE) outline.n_contours++;
        for (int32_t j = 0; steps[i].verb == PATH_CURVE && j < 2; j++)
            add_point(&outline, vector_of(mark.to_pixels, steps[i].controls[j], UNITS), true);
        add_point(&outline, vector_of(mark.to_pixels, steps[i].to, UNITS), false);
    }
    if (is_even_odd) outline.flags |= FT_OUTLINE_EVEN_ODD_FILL;
    paint_outline(raster, &mark, &outline);
}

static bool is_near(FT_Vector a, FT_Vector b) {
    return labs(a.x - b.x) < SHORTEST_STROKE && labs(a.y - b.y) < SHORTEST_STROKE;
}

/* The steps of one part of a path, from its move on. */
static void stroke_part(FT_Stroker stroker, const PathStep *steps, int32_t count, Matrix scaling, bool has_caps) {
    FT_Vector pen = vector_of(scaling, steps[0].to, STROKE_UNITS);
    bool has_begun = false;
    for (int32_t i = 1; i < count; i++) {
        bool is_curve = steps[i].verb == PATH_CURVE;
        FT_Vector to = vector_of(scaling, steps[i].to, STROKE_UNITS);
        FT_Vector first = is_curve ? vector_of(scaling, steps[i].controls[0], STROKE_UNITS) : to;
        FT_Vector second = is_curve ? vector_of(scaling, steps[i].controls[1], STROKE_UNITS) : to;
        if (is_near(pen, first) && is_near(pen, second) && is_near(pen, to)) continue;
        if (!has_begun) FT_Stroker_BeginSubPath(stroker, &pen, steps[count - 1].verb != PATH_CLOSE);
        has_begun = true;
        if (is_curve)
            FT_Stroker_CubicTo(stroker, &first, &second, &to);
        else
            FT_Stroker_LineTo(stroker, &to);
        pen = to;
    }
    /* A line of no length is a dot, if it has caps. */
    if (!has_begun && has_caps && count > 1) {
        FT_Stroker_BeginSubPath(stroker, &pen, true);
        FT_Stroker_LineTo(stroker, &(FT_Vector){pen.x + SHORTEST_STROKE, pen.y});
        has_begun = true;
    }
    if (has_begun) FT_Stroker_EndSubPath(stroker);
}

/* Returns whether its lines have caps. */
static bool set_stroker(FT_Stroker stroker, const SvgScope *scope, float width) {
    static const FT_Stroker_LineCap CAPS[] = {FT_STROKER_LINECAP_BUTT, FT_STROKER_LINECAP_ROUND,
                                              FT_STROKER_LINECAP_SQUARE};
    static const FT_Stroker_LineJoin JOINS[] = {FT_STROKER_LINEJOIN_MITER_FIXED, FT_STROKER_LINEJOIN_ROUND,
                                                FT_STROKER_LINEJOIN_BEVEL};
    const float fixed_one = 0x10000, longest_mitre = 100;
    FT_Stroker_LineCap cap = CAPS[SVG_CHOICE(scope, SVG_STROKE_LINECAP, "butt", "round", "square")];
    FT_Stroker_Set(stroker, whole_units(width / 2, STROKE_UNITS), cap,
                   JOINS[SVG_CHOICE(scope, SVG_STROKE_LINEJOIN, "miter", "round", "bevel")],
                   (FT_Fixed)(float_clamp(svg_length(scope, SVG_STROKE_MITERLIMIT, 4), 1, longest_mitre) * fixed_one));
    return cap != FT_STROKER_LINECAP_BUTT;
}

/* The stroke is made before the shape is turned or squashed, since its width is squashed too. */
void svg_raster_stroke(SvgRaster *raster, SvgMark mark) {
    const PathStep *steps = mark.path->steps;
    Matrix to_pixels = mark.to_pixels;
    float scale = float_max(hypotf(to_pixels.a, to_pixels.b), hypotf(to_pixels.c, to_pixels.d));
    float width = svg_length(mark.scope, SVG_STROKE_WIDTH, 1) * scale;
    if (!steps || !(width > 0)) return;
    Matrix scaling = {scale, 0, 0, scale, -steps[0].to.x * scale, -steps[0].to.y * scale};
    bool has_caps = set_stroker(raster->stroker, mark.scope, width);
    for (int32_t first = 0, end = 1; first < arrcount(steps); first = end++) {
        while (end < arrcount(steps) && steps[end].verb != PATH_MOVE) end++;
        stroke_part(raster->stroker, steps + first, end - first, scaling, has_caps);
    }
    FT_UInt points = 0, contours = 0;
    FT_Outline outline;
    FT_Stroker_GetCounts(raster->stroker, &points, &contours);
    if (!make_outline(raster, &mark, points, contours, &outline)) return;
    FT_Stroker_Export(raster->stroker, &outline);
    Matrix rest = matrix_multiply(to_pixels, matrix_inverse(scaling));
    for (int32_t i = 0; i < outline.n_points; i++) {
        Vec2 point = {(float)outline.points[i].x / STROKE_UNITS, (float)outline.points[i].y / STROKE_UNITS};
        outline.points[i] = vector_of(rest, point, UNITS);
    }
    paint_outline(raster, &mark, &outline);
}
