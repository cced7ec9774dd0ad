#include "platform/svg/path.h"

#include <math.h>

#include "base/memory/array.h"

enum { LINES_TO_A_CURVE = 16 };

static void add_step(Path *path, PathStep step) {
    bool is_open = path->steps && arrlast(path->steps).verb != PATH_CLOSE;
    if (!is_open && step.verb != PATH_MOVE) path_move(path, path->pen);
    arrput(path->steps, step);
    path->pen = step.to;
}

void path_move(Path *path, Vec2 to) {
    add_step(path, (PathStep){PATH_MOVE, .to = to});
    path->start = to;
}

void path_line(Path *path, Vec2 to) {
    add_step(path, (PathStep){PATH_LINE, .to = to});
}

void path_curve(Path *path, Vec2 first, Vec2 second, Vec2 to) {
    add_step(path, (PathStep){PATH_CURVE, {first, second}, to});
}

void path_close(Path *path) {
    add_step(path, (PathStep){PATH_CLOSE, .to = path->start});
}

void path_free(Path *path) {
    arrfree(path->steps);
}

/* A part of the circle of radius 1, a quarter at most to each curve. */
static void add_circle_part(Path *path, Matrix transform, float angle, float sweep) {
    const float slack = 0.01f;
    int32_t count = (int32_t)float_clamp(ceilf(fabsf(sweep) * (4 / FULL_TURN) - slack), 1, 4);
    float step = sweep / (float)count, handle = 4 * tanf(step / 4) / 3;
    for (int32_t i = 0; i < count; i++) {
        float from = angle + step * (float)i;
        Vec2 a = {cosf(from), sinf(from)}, b = {cosf(from + step), sinf(from + step)};
        path_curve(path, matrix_apply(transform, (Vec2){a.x - handle * a.y, a.y + handle * a.x}),
                   matrix_apply(transform, (Vec2){b.x + handle * b.y, b.y - handle * b.x}), matrix_apply(transform, b));
    }
}

void path_arc(Path *path, PathArc arc, Vec2 to) {
    Vec2 from = path->pen, radii = {fabsf(arc.radii.x), fabsf(arc.radii.y)};
    if (from.x == to.x && from.y == to.y) return;
    /* It is worked out where the ellipse is a circle of radius 1, and the middle of the chord is the origin. */
    float cosine = cosf(arc.tilt), sine = sinf(arc.tilt);
    Matrix ellipse = {cosine * radii.x, sine * radii.x, -sine * radii.y, cosine * radii.y, 0, 0};
    Vec2 end = matrix_apply(matrix_inverse(ellipse), (Vec2){(to.x - from.x) / 2, (to.y - from.y) / 2});
    float half_chord = hypotf(end.x, end.y), radius = float_max(half_chord, 1);
    if (!isfinite(half_chord) || half_chord == 0) {
        path_line(path, to);
        return;
    }
    float aside = sqrtf(float_max(radius * radius - half_chord * half_chord, 0)) / half_chord;
    if (arc.is_large == arc.is_clockwise) aside = -aside;
    Vec2 centre = {-end.y * aside, end.x * aside};
    float sweep = 2 * asinf(float_min(half_chord / radius, 1));
    if (arc.is_large) sweep = FULL_TURN - sweep;
    ellipse.e = (from.x + to.x) / 2;
    ellipse.f = (from.y + to.y) / 2;
    add_circle_part(path, matrix_multiply(ellipse, (Matrix){radius, 0, 0, radius, centre.x, centre.y}),
                    atan2f(-end.y - centre.y, -end.x - centre.x), arc.is_clockwise ? sweep : -sweep);
    arrlast(path->steps).to = path->pen = to;
}

/* The step is a curve, and `line` counts from 1. */
static Vec2 end_of_line(const PathStep *step, int32_t line) {
    float t = (float)line / LINES_TO_A_CURVE, u = 1 - t;
    float weights[] = {u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t};
    Vec2 points[] = {step[-1].to, step->controls[0], step->controls[1], step->to}, sum = {0};
    for (int32_t i = 0; i < COUNT_OF(points); i++)
        sum = (Vec2){sum.x + points[i].x * weights[i], sum.y + points[i].y * weights[i]};
    return sum;
}

Path path_flattened(const Path *path) {
    Path flat = {0};
    for (int32_t i = 0; i < arrcount(path->steps); i++) {
        const PathStep *step = &path->steps[i];
        if (step->verb != PATH_CURVE) add_step(&flat, *step);
        for (int32_t line = 1; step->verb == PATH_CURVE && line <= LINES_TO_A_CURVE; line++)
            path_line(&flat, end_of_line(step, line));
    }
    return flat;
}

static void include_point(Extent *extent, Vec2 point) {
    if (!extent->is_set) *extent = (Extent){true, point, point};
    extent->low = (Vec2){float_min(extent->low.x, point.x), float_min(extent->low.y, point.y)};
    extent->high = (Vec2){float_max(extent->high.x, point.x), float_max(extent->high.y, point.y)};
}

Extent path_extent(const Path *path) {
    Extent extent = {0};
    for (int32_t i = 0; i < arrcount(path->steps); i++) {
        const PathStep *step = &path->steps[i];
        include_point(&extent, step->to);
        for (int32_t line = 1; step->verb == PATH_CURVE && line < LINES_TO_A_CURVE; line++)
            include_point(&extent, end_of_line(step, line));
    }
    return extent;
}

void extent_include(Extent *extent, Extent other, Matrix transform) {
    const Vec2 corners[] = {other.low, other.high, {other.low.x, other.high.y}, {other.high.x, other.low.y}};
    for (int32_t i = 0; other.is_set && i < COUNT_OF(corners); i++)
        include_point(extent, matrix_apply(transform, corners[i]));
}

Box extent_box(Extent extent) {
    return (Box){extent.low.x, extent.low.y, extent.high.x - extent.low.x, extent.high.y - extent.low.y};
}
