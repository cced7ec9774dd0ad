/* The camera: which part of the map is on screen, and how cells become pixels. framing.h moves it. */
#pragma once

#include "view/stage/tween.h"
#include "view/stage/view_types.h"

/* A rectangle of cells, ends included. It may reach off the map. */
typedef struct CellRange {
    Cell first, last;
} CellRange;

/* Row by row, from the top. */
#define EACH_CELL_IN(cell, range)                                                                                      \
    for (Cell cell = (range).first; (cell).y <= (range).last.y;                                                        \
         (cell) = (cell).x < (range).last.x ? (Cell){(cell).x + 1, (cell).y} : (Cell){(range).first.x, (cell).y + 1})

/* With tiles smaller than this many pixels, badges and labels could not be read. */
#define LEGIBLE_TILE 26

typedef struct Camera {
    Vec2 screen;   /* in pixels */
    float tile;    /* a whole number of pixels, so that sprites stay crisp and ground has no seams */
    Vec2 origin;   /* the pixel of the map's top left corner */
    Vec2 centre;   /* in cells */
    float covered; /* these two as in ViewOverlays */
    ViewPanels panels;
    bool has_focus;
    Cell focus;
    Tween shake;
    float shake_strength;
} Camera;

/* The cells on screen, and `margin` more on every side. */
static inline CellRange camera_range(const Camera *camera, int32_t margin) {
    Vec2 reach = vec_add(vec_scale(camera->screen, 0.5f / camera->tile), (Vec2){(float)margin, (float)margin});
    return (CellRange){cell_under(vec_between(reach, camera->centre)), cell_under(vec_add(camera->centre, reach))};
}

/* How far the shake still throws the picture, in cells. */
static inline float camera_shake_left(const Camera *camera, double now) {
    return camera->shake_strength * ease_in(1 - tween_progress(camera->shake, now));
}

static inline bool range_contains(CellRange range, Cell cell) {
    return cell.x >= range.first.x && cell.x <= range.last.x && cell.y >= range.first.y && cell.y <= range.last.y;
}

static inline int32_t range_columns(CellRange range) {
    return range.last.x - range.first.x + 1;
}

static inline int32_t range_rows(CellRange range) {
    return range.last.y - range.first.y + 1;
}

/* The place of a cell in a row-by-row array that covers the range. */
static inline int32_t range_index(CellRange range, Cell cell) {
    return (cell.y - range.first.y) * range_columns(range) + cell.x - range.first.x;
}

static inline Vec2 camera_pixel(const Camera *camera, Vec2 point) {
    return vec_add(camera->origin, vec_scale(point, camera->tile));
}

static inline Vec2 camera_point(const Camera *camera, Vec2 pixel) {
    return vec_scale(vec_between(camera->origin, pixel), 1 / camera->tile);
}

/* A square of `size` cells round a point, in whole pixels. */
static inline Box camera_box(const Camera *camera, Vec2 point, float size) {
    float side = roundf(camera->tile * size);
    return box_around(camera_pixel(camera, point), side, side);
}

static inline Box camera_cell_box(const Camera *camera, Cell cell) {
    return camera_box(camera, cell_centre(cell), 1);
}

static inline Cell camera_cell_at(const Camera *camera, Vec2 pixel) {
    Vec2 offset = vec_between(camera->origin, pixel);
    return cell_under((Vec2){offset.x / camera->tile, offset.y / camera->tile});
}
