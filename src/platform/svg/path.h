/* Outlines made of lines and cubic curves. A zeroed Path is empty. */
#pragma once

#include "platform/svg/matrix.h"

typedef enum PathVerb { PATH_MOVE, PATH_LINE, PATH_CURVE, PATH_CLOSE } PathVerb;

typedef struct PathStep {
    PathVerb verb;
    Vec2 controls[2]; /* of a curve */
    Vec2 to;
} PathStep;

typedef struct Path {
    PathStep *steps; /* growable. The first is a move, and so is any after a close. */
    Vec2 start, pen; /* of the part that is being added to */
} Path;

void path_move(Path *path, Vec2 to);
void path_line(Path *path, Vec2 to);
void path_curve(Path *path, Vec2 first, Vec2 second, Vec2 to);
void path_close(Path *path);
void path_free(Path *path);

/* Part of an ellipse, as SVG describes it. */
typedef struct PathArc {
    Vec2 radii;
    float tilt; /* in radians */
    bool is_large, is_clockwise;
} PathArc;

void path_arc(Path *path, PathArc arc, Vec2 to);

/* The same path with lines in place of its curves. */
Path path_flattened(const Path *path);

/* The least box round some points. A zeroed one holds none. */
typedef struct Extent {
    bool is_set;
    Vec2 low, high;
} Extent;

Extent path_extent(const Path *path);

/* Widens `extent` to hold `other`, once that is transformed. */
void extent_include(Extent *extent, Extent other, Matrix transform);
Box extent_box(Extent extent);
