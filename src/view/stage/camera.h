/* The camera: which part of the map is on screen, and how cells become pixels. */
#pragma once

#include "view/stage/tween.h"
#include "view/view.h"

/* A rectangle of cells, ends included. It may reach off the map. */
typedef struct CellRange {
    Cell first, last;
} CellRange;

/* Row by row, from the top. */
#define EACH_CELL_IN(cell, range)                                                                                      \
    for (Cell cell = (range).first; (cell).y <= (range).last.y;                                                        \
         (cell) = (cell).x < (range).last.x ? (Cell){(cell).x + 1, (cell).y} : (Cell){(range).first.x, (cell).y + 1})

typedef struct Camera {
    Vec2 screen; /* in pixels */
    float tile;  /* a whole number of pixels, so that sprites stay crisp and ground has no seams */
    Vec2 origin; /* the pixel of the map's top left corner */
    Vec2 centre;
    float covered; /* as in ViewOverlays */
    bool has_focus;
    Cell focus;
    Tween shake;
    float shake_strength;
} Camera;

/* Sizes the tiles for a screen and the zoom, and places the origin. */
void camera_fit(View *view, Vec2 screen);
void camera_advance(View *view, float seconds);
void camera_snap(View *view);
bool camera_is_moving(const View *view);

/* `strength` is from 0 to 1. */
void camera_shake(View *view, float strength);

/* The cells on screen, and `margin` more on every side. */
CellRange camera_range(const Camera *camera, int32_t margin);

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

/* A square of `size` cells round a point, in whole pixels. */
static inline Box camera_box(const Camera *camera, Vec2 point, float size) {
    float side = roundf(camera->tile * size);
    return box_around(camera_pixel(camera, point), side, side);
}

static inline Box camera_cell_box(const Camera *camera, Cell cell) {
    return camera_box(camera, cell_centre(cell), 1);
}
